#include "model/library/library.h"

#include <algorithm>
#include <utility>

#include "formats/write.h"
#include "host/storage.h"
#include "model/library/gather.h"
#include "text/printable.h"

namespace sokoscope {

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

}  // namespace sokoscope
