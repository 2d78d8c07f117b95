#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/alphabet.h"
#include "formats/lines.h"
#include "formats/xsb_board.h"

// Rows in any legend are put into XSB symbols, and are then read as XSB is.
namespace sokoscope::formats {

struct DrawnBoard : XsbBoard {
    std::vector<Row> rows;  // As translated.
    LineRange place;
    std::size_t squares = 0;  // Blank ones do not count.
    std::size_t unknown = 0;

    std::size_t count(std::string_view symbols) const;
};

class Translator {
public:
    // `alphabet` is the customary one that the legend stands for, if there is one.
    Translator(const Legend& legend, const Alphabet* alphabet, SymbolTable table);

    // A symbol that has no role becomes '?'. Repeat counts stay, where they are allowed.
    std::string translate(std::string_view row, bool allows_counts = true) const;

    DrawnBoard board_of(std::span<const Row> rows, bool is_contest_case = false) const;

private:
    Entry unknown_entry(Symbol symbol, int line) const;

    const Alphabet* alphabet_;
    SymbolTable table_;
    std::array<char, 128> ascii_{};
    std::map<Symbol, char> others_;
};

}  // namespace sokoscope::formats
