#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/grids/symbols.h"
#include "formats/legend.h"
#include "formats/sok/line_kind.h"
#include "formats/xsb_board.h"

// Rows in any legend are put into XSB symbols, and are then read as XSB is.
namespace sokoscope::formats {

inline constexpr std::string_view count_marks = "0123456789()|";

struct DrawnBoard : XsbBoard {
    std::vector<Row> rows;  // As translated.
    LineRange place;

    std::size_t count(std::string_view symbols) const;
    std::size_t squares() const { return count("#@+$*.-?"); }
};

class Translator {
public:
    // `alphabet` is the customary one that the legend stands for, if there is one.
    Translator(const Legend& legend, const Alphabet* alphabet, SymbolTable table);

    // A symbol that has no role becomes '?'. Repeat counts stay, where they are allowed.
    std::string translate(std::string_view row, bool allows_counts = true) const;

    DrawnBoard board_of(std::span<const Row> rows, bool ignores_spaces) const;

private:
    Entry unknown_entry(Symbol symbol, int line) const;

    const Alphabet* alphabet_;
    SymbolTable table_;
    std::array<char, 128> ascii_{};
    std::map<Symbol, char> others_;
};

}  // namespace sokoscope::formats
