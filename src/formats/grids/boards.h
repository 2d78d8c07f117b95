#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "formats/grids/sheet.h"
#include "formats/xsb_board.h"

// With a legend, each grid of a sheet becomes a level, an invalid entry, or a part of the text.
namespace sokoscope::formats {

struct DrawnBoard : XsbBoard {
    std::vector<Row> rows;  // As translated.
    LineRange place;
    std::size_t squares = 0;  // Blank ones do not count.
    std::size_t unknown = 0;  // Those of them that the legend has no role for.
};

// Rows in any legend are put into XSB symbols, and are then read as XSB is.
struct Translator {
    explicit Translator(Legend named, const Alphabet* known = nullptr);

    // A symbol that has no role becomes '?'. Repeat counts stay, where they are allowed.
    std::vector<Row> translate(const SymbolGrid& grid, bool allows_counts = true) const;
    DrawnBoard board_of(const SymbolGrid& grid, bool is_contest_case) const;

    Legend legend;
    const Alphabet* alphabet;  // The customary one that the legend stands for, if there is one.
    std::array<char, 256> in_xsb{};  // By the byte of a square.
    std::string players;             // The ASCII characters that stand for one.
};

struct FoundBoards {
    std::vector<Entry> entries;
    std::vector<LineRange> places;       // One for each entry.
    Wrapping wrapping = Wrapping::none;  // The most that any of them has.
    bool has_contest_case = false;       // One has the one-box format's size line above it.
    std::size_t squares = 0;
    std::size_t unknown_squares = 0;
    std::size_t missed = 0;      // Grids that may be open boards in other symbols.
    std::vector<int> commented;  // The lines of the boards in comments that were left out.
};

FoundBoards boards_with(const Translator& translator, const Sheet& sheet);

}  // namespace sokoscope::formats
