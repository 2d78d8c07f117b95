#pragma once

#include <cstddef>
#include <vector>

#include "formats/grids/sheet.h"
#include "formats/legend.h"

// With a legend, each grid of a sheet becomes a level, an invalid entry, or a part of the text.
namespace sokoscope::formats {

struct FoundBoards {
    std::vector<Entry> entries;
    std::vector<LineRange> places;       // One for each entry.
    Wrapping wrapping = Wrapping::none;  // The most that any of them has.
    std::size_t squares = 0;             // Of the entries' grids, less blank ones.
    std::size_t unknown_squares = 0;     // Those of them that the legend has no role for.
    std::size_t missed = 0;              // Grids that may be open boards in other symbols.
    std::vector<int> commented;          // The lines of the boards in comments that were left out.
};

// `alphabet` is the customary one that the legend stands for, if there is one.
FoundBoards boards_with(const Legend& legend, const Alphabet* alphabet, const Sheet& sheet);

}  // namespace sokoscope::formats
