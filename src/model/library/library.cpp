#include "model/library/library.h"

#include <algorithm>
#include <set>
#include <utility>

#include "core/plain.h"
#include "formats/write.h"
#include "host/storage.h"
#include "model/library/gather.h"
#include "model/storage/stored_levels.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

// At `index` if the board is still there, or else wherever it has moved to.
std::optional<std::size_t> place_of_board(const Collection& levels, std::size_t index,
                                          const Grid& board) {
    const std::vector<Entry>& entries = levels.entries;
    if (index >= entries.size() || entries[index].grid != board) {
        index = std::ranges::find(entries, board, &Entry::grid) - entries.begin();
    }
    return index < entries.size() && entries[index].valid() ? std::optional(index) : std::nullopt;
}

bool has_all_boards_of(const Collection& old, const Collection& levels) {
    std::set<std::string> boards;
    for (const Entry& entry : levels.entries) {
        boards.insert(entry.grid.to_symbols());
    }
    return std::ranges::all_of(old.entries, [&](const Entry& entry) {
        return !entry.valid() || boards.contains(entry.grid.to_symbols());
    });
}

}  // namespace

struct Library::ReadPublished {
    std::filesystem::path folder;

    std::vector<Collection> run(const std::stop_token& stop) const {
        return published_sets(folder, stop);
    }
    static std::vector<Collection> out_of_memory() { return {}; }
};

struct Library::LoadCopy {
    std::shared_ptr<const std::string> text;

    std::optional<Collection> run(const std::stop_token& /*stop*/) const {
        try {
            return collection_in_copy(*text);
        } catch (const std::exception&) {
            return std::nullopt;
        }
    }
    static std::optional<Collection> out_of_memory() { return std::nullopt; }
};

std::string Library::keep(Collection collection, Copy copy, const std::string& file) {
    // If the file has lost a level since it was last read, the user can still get that level back.
    shelve_mine();
    if (Shelf* old = find_shelf(id_of_file(file)); old != nullptr && old->copy != copy) {
        load_now(*old);
        if (old->collection && !has_all_boards_of(*old->collection, collection)) {
            mine.keep_old_version(old->key);
        }
    }
    std::string id =
        mine.keep_copy(LibraryItem::Kind::collection, collection.title, std::move(copy), file);
    shelve_mine();
    if (Shelf* shelf = find_shelf(id); shelf != nullptr && !shelf->collection) {
        fill(*shelf, std::move(collection));
    }
    return id;
}

bool Library::open_item(const std::string& id) {
    if (mine.find(id)->deleted) {
        mine.set_deleted(id, false);
    }
    shelve_mine();
    const bool is_level = mine.find(id)->kind == LibraryItem::Kind::level;
    Shelf& shelf = *find_shelf(is_level ? Shelf::my_levels : id);
    load_now(shelf);
    if (!shelf.collection) {
        return false;
    }
    const std::vector<Entry>& entries = shelf.collection->entries;
    const std::size_t level = is_level
                                  ? std::ranges::find(shelf.ids, id) - shelf.ids.begin()
                                  : std::ranges::find_if(entries, &Entry::valid) - entries.begin();
    chosen_ = shelf.key;
    search("");
    return open({chosen_shelf(), level % entries.size()});
}

bool Library::reopen(const std::string& shelf_key, std::size_t index, const Grid& board) {
    shelve_built_in();
    shelve_mine();
    if (shelf_key.starts_with((published_folder / "").string()) && shelf_key.ends_with("*.sok") &&
        shelves_.back().section != Shelf::Section::published) {
        published_.cancel();
        shelve_published(published_sets(published_folder));
    }
    Shelf* shelf = find_shelf(shelf_key);
    if (shelf == nullptr) {
        return false;
    }
    load_now(*shelf);
    const auto place =
        shelf->collection ? place_of_board(*shelf->collection, index, board) : std::nullopt;
    return place && workspace_.open(shelf->collection, *place);
}

bool Library::open_if_at_hand(const Entry& level) {
    const std::string rows = to_xsb(level.grid);
    const int boxes = level.grid.count(&Tile::box);
    const auto is_it = [&](const Collection& levels, std::size_t index) {
        const Entry& entry = levels.entries[index];
        return (level.title.empty() || level.title == title_of_level(levels, index)) &&
               entry.valid() && entry.grid.count(&Tile::box) == boxes && to_xsb(entry.grid) == rows;
    };
    if (is_it(*workspace_.collection(), workspace_.index())) {
        return workspace_.open(workspace_.collection(), workspace_.index());
    }
    shelve_built_in();
    shelve_mine();
    for (const Shelf& shelf : shelves_) {
        for (std::size_t index = 0; shelf.key != Shelf::deleted && index < shelf.size(); ++index) {
            if (is_it(*shelf.collection, index)) {
                return workspace_.open(shelf.collection, index);
            }
        }
    }
    return false;
}

const Shelf* Library::shelf_with_current_level() const {
    const std::shared_ptr<const Collection>& current = workspace_.collection();
    const auto shelf = std::ranges::find_if(shelves_, [&](const Shelf& other) {
        return other.collection == current ||
               (other.section != Shelf::Section::yours && other.key == current->file);
    });
    return shelf == shelves_.end() ? nullptr : &*shelf;
}

std::string Library::current_shelf() const {
    const Shelf* shelf = shelf_with_current_level();
    return shelf != nullptr ? shelf->key : workspace_.collection()->file;
}

std::string Library::current_item() const {
    const Shelf* shelf = shelf_with_current_level();
    return shelf != nullptr && shelf->key == Shelf::my_levels ? shelf->ids[workspace_.index()] : "";
}

std::filesystem::path Library::current_file() const {
    const LibraryItem* item = mine.find(current_shelf());
    std::error_code error;
    return item != nullptr && paths_last() && std::filesystem::is_regular_file(item->file, error)
               ? item->file
               : "";
}

Shelf* Library::find_shelf(std::string_view key) {
    const auto shelf = std::ranges::find(shelves_, key, &Shelf::key);
    return shelf == shelves_.end() ? nullptr : &*shelf;
}

void Library::update() {
    export_.update(workspace_.notices);
    if (auto sets = published_.take()) {
        shelve_published(std::move(*sets));
    }
    if (const auto loaded = loading_.take()) {
        for (Shelf& shelf : shelves_) {
            if (shelf.copy.name == being_loaded_ && !shelf.collection) {
                fill(shelf, *loaded);
            }
        }
    }
    // While the user paints, one level changes on every frame and nobody sees the shelves.
    if (workspace_.mode != Mode::edit || workspace_.library_open) {
        shelve_mine();
    }
    load_next();
}

void Library::shelve_built_in() {
    if (!shelves_.empty() && shelves_.front().section == Shelf::Section::built_in) {
        return;
    }
    auto place = shelves_.begin();
    for (Collection& collection : built_in_collections()) {
        place =
            shelves_.insert(place, shelf_of(std::move(collection), Shelf::Section::built_in)) + 1;
    }
    list_levels();
}

void Library::shelve_published(std::vector<Collection> sets) {
    for (Collection& set : sets) {
        shelves_.push_back(shelf_of(std::move(set), Shelf::Section::published));
    }
    if (!query_.empty()) {
        list_levels();
    }
}

// Makes the user's shelves anew, but keeps the collections that are loaded and have not changed.
void Library::shelve_mine() {
    if (std::exchange(shelved_version_, mine.version()) == mine.version()) {
        return;
    }
    const std::string current = current_item();
    std::vector<Shelf> own{shelf_of_items(mine, false)};
    for (const std::string& id : mine.ids(false)) {
        const LibraryItem& item = *mine.find(id);
        if (item.kind == LibraryItem::Kind::level) {
            continue;
        }
        Shelf* old = find_shelf(id);
        const bool is_loaded = old != nullptr && old->collection && old->copy == item.copy;
        Shelf& shelf = *own.insert(own.begin() + 1, is_loaded ? std::move(*old) : Shelf{.key = id});
        shelf.name = printable(item.title);
        shelf.copy = item.kind == LibraryItem::Kind::collection ? item.copy : Copy();
        if (!shelf.collection && !item.copy.text) {
            shelf.trouble =
                "The library has no copy of this. Open its file again to bring it back.";
        }
    }
    if (Shelf deleted = shelf_of_items(mine, true); deleted.size() > 0) {
        own.push_back(std::move(deleted));
    }
    const auto old = std::ranges::equal_range(shelves_, Shelf::Section::yours, {}, &Shelf::section);
    shelves_.insert(shelves_.erase(old.begin(), old.end()), own.begin(), own.end());
    if (!current.empty()) {
        follow_my_level(current);
    }
    list_levels();
}

// The current level is one of "My levels", and that shelf has just been made anew.
void Library::follow_my_level(const std::string& id) {
    const Shelf& shelf = *find_shelf(Shelf::my_levels);
    const std::size_t index = std::ranges::find(shelf.ids, id) - shelf.ids.begin();
    if (index < shelf.size() && shelf.collection->entries[index].valid()) {
        workspace_.follow(shelf.collection, index);
    } else {
        workspace_.follow(level_by_itself(workspace_.entry()), 0);
    }
}

void Library::fill(Shelf& shelf, std::optional<Collection> collection) {
    if (!collection) {
        shelf.trouble = "Its stored copy cannot be read. Open its file again to mend that.";
        return;
    }
    const LibraryItem& item = *mine.find(shelf.key);
    collection->title = item.title;
    if (collection->file.empty()) {
        collection->file = item.file.empty() ? item.title : item.file;
    }
    shelf.collection = std::make_shared<const Collection>(std::move(*collection));
    shelf.trouble.clear();
    // The current level may come from an earlier reading of the same file.
    if (!item.file.empty() && workspace_.collection()->file == item.file) {
        if (const auto index =
                place_of_board(*shelf.collection, workspace_.index(), workspace_.entry().grid)) {
            workspace_.follow(shelf.collection, *index);
        }
    }
    if (shelf.key == chosen_ || !query_.empty()) {
        list_levels();
    }
}

void Library::load_now(Shelf& shelf) {
    if (!shelf.collection && shelf.copy.text) {
        fill(shelf, LoadCopy{shelf.copy.text}.run({}));
    }
}

// Once the library has been shown, all shelves are loaded, so that a search misses nothing.
void Library::load_next() {
    if (!has_been_shown_ || loading_.pending()) {
        return;
    }
    const Shelf* next = nullptr;
    for (const Shelf& shelf : shelves_) {
        const bool is_waiting = !shelf.collection && shelf.copy.text && shelf.trouble.empty();
        if (is_waiting && (next == nullptr || shelf.key == chosen_)) {
            next = &shelf;
        }
    }
    if (next != nullptr) {
        being_loaded_ = next->copy.name;
        loading_.start({next->copy.text});
    }
}

void Library::prepare_to_show() {
    shelve_built_in();
    shelve_mine();
    if (!std::exchange(has_been_shown_, true) &&
        shelves_.back().section != Shelf::Section::published) {
        published_.start({published_folder});
    }
    wins_tallied_.reset();
    chosen_ = workspace_.mode == Mode::edit && find_shelf(Shelf::my_levels)->size() > 0
                  ? std::string(Shelf::my_levels)
                  : current_shelf();
    search("");
    load_next();
}

std::size_t Library::chosen_shelf() const {
    auto shelf = std::ranges::find(shelves_, chosen_, &Shelf::key);
    if (shelf == shelves_.end()) {
        shelf = std::ranges::find(shelves_, Shelf::my_levels, &Shelf::key);
    }
    return shelf - shelves_.begin();
}

void Library::choose_shelf(std::size_t index) {
    chosen_ = shelves_[index].key;
    search("");
    follow_file(chosen_);
}

void Library::follow_file(const std::string& id) {
    if (const LibraryItem* item = mine.find(id);
        item != nullptr && paths_last() && item->is_behind_its_file()) {
        workspace_.read_again(item->file);
    }
}

void Library::search(std::string query) {
    query_ = std::move(query);
    list_levels();
}

void Library::list_levels() {
    ++list_version_;
    listed_.clear();
    const std::size_t chosen = chosen_shelf();
    if (trimmed(query_).empty()) {
        for (std::size_t level = 0; chosen < shelves_.size() && level < shelves_[chosen].size();
             ++level) {
            listed_.push_back({chosen, level});
        }
        return;
    }
    for (std::size_t turn = 0; turn < shelves_.size(); ++turn) {
        const std::size_t shelf = turn == 0 ? chosen : turn <= chosen ? turn - 1 : turn;
        if (shelves_[shelf].key == Shelf::deleted) {
            continue;
        }
        for (const std::size_t level : levels_matching(shelves_[shelf], query_)) {
            listed_.push_back({shelf, level});
        }
    }
}

bool Library::is_current(Listed item) const {
    return item.level == workspace_.index() && &shelves_[item.shelf] == shelf_with_current_level();
}

bool Library::open(Listed item) {
    const Shelf& shelf = shelves_[item.shelf];
    if (shelf.key == Shelf::deleted) {
        return false;
    }
    if (shelf.key == Shelf::my_levels && !shelf.collection->entries[item.level].valid()) {
        workspace_.level_to_edit = shelf.ids[item.level];
        workspace_.mode = Mode::edit;
        return true;
    }
    if (!workspace_.open(shelf.collection, item.level)) {
        return false;
    }
    // A lesson shows its own levels.
    workspace_.mode = workspace_.mode == Mode::lessons ? Mode::watch : workspace_.mode;
    return true;
}

bool Library::count_solved(const PlayRecords& records, const Tick& tick) {
    const std::size_t wins = records.best.size() + records.helped.size();
    const bool stale = std::exchange(wins_tallied_, wins) != wins;
    bool done = true;
    for (Shelf& shelf : shelves_) {
        shelf.tally = stale ? SolvedCount() : shelf.tally;
        if (wins > 0 && shelf.collection) {
            done = shelf.tally.count_on(*shelf.collection, records, tick) && done;
        }
    }
    return done;
}

void Library::export_shelf(const PlayRecords& records, std::filesystem::path file) {
    if (const auto& collection = shelves_[chosen_shelf()].collection) {
        export_.start(collection,
                      {.backward_games = records.backward_games,
                       .best = records.best,
                       .helped = records.helped},
                      std::move(file), workspace_.notices);
    }
}

}  // namespace sokoscope
