#include "model/library/shelf.h"

#include <algorithm>

#include "model/edit/reshape.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

std::string search_key_of(std::string_view text) {
    std::string key = lower_case(as_typed(text));
    for (std::size_t at = 1; at < key.size(); ++at) {
        // In UTF-8, the capitals À to Þ lie 32 below their small letters, as A to Z do.
        if (key[at - 1] == '\xC3' && static_cast<unsigned char>(key[at]) <= 0x9E) {
            key[at] += 0x20;
        }
    }
    return key;
}

}  // namespace

Shelf shelf_of(Collection collection, Shelf::Section section) {
    Shelf shelf{section, collection.file, printable(collection.title)};
    shelf.collection = std::make_shared<const Collection>(std::move(collection));
    return shelf;
}

Shelf shelf_of_items(const MyLibrary& mine, bool deleted) {
    Shelf shelf{.key = std::string(deleted ? Shelf::deleted : Shelf::my_levels),
                .name = deleted ? "Deleted" : "My levels"};
    Collection levels{.file = shelf.name, .title = shelf.name};
    for (const std::string& id : mine.ids(deleted)) {
        const LibraryItem& item = *mine.find(id);
        if (item.kind != LibraryItem::Kind::level && !deleted) {
            continue;
        }
        Entry& entry = levels.entries.emplace_back(entry_of(cropped(item.level.board), item.title));
        entry.author = item.level.author;
        entry.notes = item.level.notes;
        entry.solutions = item.level.solutions;
        shelf.ids.push_back(id);
    }
    shelf.collection = std::make_shared<const Collection>(std::move(levels));
    return shelf;
}

std::vector<std::size_t> levels_matching(Shelf& shelf, std::string_view query) {
    for (std::size_t index = shelf.search_keys.size(); index < shelf.size(); ++index) {
        shelf.search_keys.push_back(search_key_of(display_title(*shelf.collection, index) + ' ' +
                                                  shelf.collection->entries[index].author));
    }
    const std::string name = search_key_of(shelf.name);
    const std::string key = search_key_of(query);
    std::vector<std::string_view> words = split(key, ' ');
    std::erase_if(words, [&](std::string_view word) {
        return word.empty() || (!is_digit(word.front()) && name.find(word) != name.npos);
    });
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < shelf.size(); ++index) {
        const auto fits = [&](std::string_view word) {
            return shelf.search_keys[index].find(word) != word.npos ||
                   (is_digit(word.front()) && word == std::to_string(index + 1));
        };
        if (std::ranges::all_of(words, fits)) {
            found.push_back(index);
        }
    }
    return found;
}

}  // namespace sokoscope
