#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/lines.h"

// The grids of symbols in any text, before anyone knows what the symbols mean.
namespace sokoscope::formats {

// A character, or past Unicode's last one a word such as "10" or "WALL".
using Symbol = char32_t;

class SymbolTable {
public:
    Symbol symbol_for(std::string_view spelling);
    std::string spelling_of(Symbol symbol) const;

private:
    std::map<std::string, Symbol, std::less<>> symbols_;
    std::vector<std::string> words_;
};

std::u32string characters_of(std::string_view text);

struct SymbolRow {
    std::u32string symbols;
    int line = 0;
};

// What had to be taken off to bare a grid.
enum class Wrapping : std::uint8_t { none, spacing, comment, code };

struct SymbolGrid {
    std::vector<SymbolRow> rows;
    Wrapping wrapping = Wrapping::none;
    std::string title;  // Only in code. Other titles are found as in any level file.

    int first_line() const { return rows.front().line; }
    int last_line() const { return rows.back().line; }
    std::map<Symbol, std::size_t> census() const;
};

struct Sheet {
    SymbolTable table;
    std::vector<SymbolGrid> grids;  // In the order of the text.
};

// Those that share the alphabet of the one that looks most like a level.
Sheet find_grids(std::span<const Line> lines);

// A longer list of numbers may be a whole grid, whose width the program knows.
inline constexpr std::size_t fewest_squares_in_one_row = 25;

// The two places to look. Each gives all that has the shape of a grid.
std::vector<SymbolGrid> grids_in_code(std::span<const Line> lines, SymbolTable& table);
std::vector<SymbolGrid> grids_in_lines(std::span<const Line> lines, SymbolTable& table);

}  // namespace sokoscope::formats
