// The part of Library that fills the shelves with levels, from copies and from files.

#include <algorithm>
#include <set>
#include <utility>

#include "core/plain.h"
#include "host/storage.h"
#include "model/library/gather.h"
#include "model/library/library.h"
#include "model/storage/stored_levels.h"

namespace sokoscope {
namespace {

// Returns `index` if the board is still there, and otherwise the place that it has moved to.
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

void Library::fill(Shelf& shelf, std::optional<Collection> collection) {
    if (!collection) {
        shelf.trouble = "The library's copy cannot be read. Open the file again to repair it.";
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

void Library::follow_file(const std::string& id) {
    if (const LibraryItem* item = mine.find(id);
        item != nullptr && paths_last() && item->is_behind_its_file()) {
        workspace_.read_again(item->file);
    }
}

}  // namespace sokoscope
