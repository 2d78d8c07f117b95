#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "model/library/my_solutions.h"

namespace sokoscope {

// One collection's place in the library.
struct Shelf {
    enum class Section : std::uint8_t { built_in, yours, published };  // In the order shown.

    Section section = Section::yours;
    std::string name;
    std::string origin;  // The file or folder that was opened; a folder may fill several shelves.
    std::shared_ptr<const Collection> collection;  // Null for a recent file that is not read yet.
    std::string trouble;                           // Why it could not be read.
    std::vector<std::string> search_keys;          // One for each level, made at the first search.
    SolvedCount tally;

    std::size_t size() const { return collection ? collection->entries.size() : 0; }
};

Shelf shelf_of(std::shared_ptr<const Collection> collection, Shelf::Section section,
               std::string origin);

// The levels for which each word of the query, in any case, is the level's number or a part of its
// title, its author or the shelf's name.
std::vector<std::size_t> levels_matching(Shelf& shelf, std::string_view query);

}  // namespace sokoscope
