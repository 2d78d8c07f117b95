#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/alphabet.h"
#include "formats/collection.h"
#include "formats/grids/symbols.h"
#include "formats/sok/line_kind.h"

// The first step of reading: the grids of a text are found before any symbol has a meaning.
// ranking.h then chooses the legend, and boards.h makes a board of each grid.
namespace sokoscope::formats {

// What had to be taken off to bare a grid.
enum class Wrapping : std::uint8_t { none, spacing, comment, code };

struct SymbolGrid {
    std::vector<Row> rows;
    LineRange place;  // Among the lines of the sheet.
    Wrapping wrapping = Wrapping::none;
    bool has_stated_size = false;  // The line above gives just its numbers of rows and columns.
    std::string title;             // Only in a program. Elsewhere, sok/titles.h finds the titles.

    std::map<Symbol, std::size_t> census() const;
};

struct Sheet {
    SymbolTable table;
    std::vector<Line> lines;
    // In the order of the text. Many are only titles, rulers or tables: a legend tells which.
    std::vector<SymbolGrid> grids;
    Legend key;              // What the text itself says of its symbols.
    bool is_in_xsb = false;  // By the definition of its format, so no legend is ranked.
    // JSON and SLC say which grids are levels. This has an entry for each, with all but the board.
    // If there are no grids, it is whole.
    std::optional<Collection> listed;
    std::map<std::size_t, std::vector<std::string>> listed_weights;  // By the index of the grid.
};

// The sheet refers to the text.
Sheet find_grids(std::string_view text);

// How much a grid looks like a level, in any alphabet.
enum class Likeness : std::uint8_t {
    none,
    empty_room,  // It has walls, but too few symbols for the pieces.
    open_board,  // It has the symbols of a level, in rows of one length.
    walled_board,
};
Likeness likeness_of(const SymbolGrid& grid);

// The two or three numbers of a line such as "6 7". None for any other line.
std::vector<std::uint64_t> size_in(std::string_view line);

// A longer list of numbers may be a whole grid, whose width only its program knows.
inline constexpr std::size_t fewest_squares_in_one_row = 25;

// Cuts such a list into rows, if some width gives it walls all around.
void fold(SymbolGrid& grid);

// Whether the text starts with "//", or with another mark of a comment in front of a row of code.
bool is_commented_out(std::string_view code);

// Takes off what every row has besides its squares: its number, a prefix, a table's bars, and
// spaces or separators between the squares.
void cut_into_squares(SymbolGrid& grid, SymbolTable& table);

// The role that a word or a name in a program speaks of, as "Crates" and "BOX_ON_TARGET" do.
std::optional<Role> role_spoken_of(std::string_view name);

// From lines such as "X = wall" or "const BOX = 2". Lines close together must name three roles.
Legend stated_key(std::string_view text);

// The two places to look.
std::vector<SymbolGrid> grids_in_code(std::span<const Line> lines, SymbolTable& table);
std::vector<SymbolGrid> grids_in_lines(std::span<const Line> lines, SymbolTable& table);

}  // namespace sokoscope::formats
