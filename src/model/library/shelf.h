#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "model/library/my_library.h"
#include "model/library/my_solutions.h"

namespace sokoscope {

// One collection's place in the library.
struct Shelf {
    enum class Section : std::uint8_t { built_in, yours, published };  // In the order shown.

    static constexpr std::string_view my_levels = "my-levels";
    static constexpr std::string_view deleted = "deleted";

    Section section = Section::yours;
    // Names the shelf from one run to the next. It is one of the two above, the id of an item of
    // the user's library, or the `file` of a built-in or published collection.
    std::string key;
    std::string name;
    std::shared_ptr<const Collection> collection;  // Null for a lesson, and until it is loaded.
    std::vector<std::string> ids;          // On the two shelves above, the item behind each entry.
    Copy copy;                             // The collection is loaded from this.
    std::string trouble;                   // Why it could not be loaded.
    std::vector<std::string> search_keys;  // One for each level, made at the first search.
    SolvedCount tally;

    std::size_t size() const { return collection ? collection->entries.size() : 0; }
};

// Makes the shelf of a built-in or a published collection.
Shelf shelf_of(Collection collection, Shelf::Section section);

// Makes the shelf "My levels" or the shelf "Deleted". On the second, a whole collection or lesson
// is one entry.
Shelf shelf_of_items(const MyLibrary& mine, bool deleted);

// Returns the levels that match every word of the query. A word matches the level's number, or a
// part of its title, its author or the shelf's name. Letter case does not matter.
std::vector<std::size_t> levels_matching(Shelf& shelf, std::string_view query);

}  // namespace sokoscope
