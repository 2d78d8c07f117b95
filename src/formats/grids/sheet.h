#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/collection.h"
#include "formats/error.h"
#include "formats/legend.h"
#include "formats/lines.h"

// The first step of reading: the grids of a text are found before any symbol has a meaning.
// ranking.h then chooses the legend, and boards.h makes a board of each grid.
namespace sokoscope::formats {

// What had to be taken off to bare a grid.
enum class Wrapping : std::uint8_t { none, spacing, comment, code };

// How much a grid looks like a level, in any alphabet.
enum class Likeness : std::uint8_t {
    none,
    empty_room,  // It has walls, but too few symbols for the pieces.
    open_board,  // It has the symbols of a level, in rows of one length.
    walled_board,
};

// A longer list of numbers may be a whole grid, whose width only its program knows.
inline constexpr std::size_t fewest_squares_in_one_row = 25;

// Each square is one byte. A square that is not one ASCII character, such as an emoji, "10" or
// "WALL", is a byte from 128 up, and `words` has its spelling.
struct SymbolGrid {
    std::vector<Row> rows;
    std::vector<std::string> words;
    LineRange place;  // Among the lines of the sheet.
    Wrapping wrapping = Wrapping::none;
    bool has_stated_size = false;  // The line above gives just its numbers of rows and columns.
    std::string title;             // Only in a program. Elsewhere, sok/ finds the titles.

    char byte_for(std::string_view spelling);  // An empty spelling is a space.
    std::string spelling_of(char byte) const;
    void add_row(std::string text, int line);  // Each character is a square.
    Likeness likeness() const;
    bool looks_like_a_level() const { return likeness() >= Likeness::open_board; }

    // Cuts one long row into several, if some width gives them walls all around.
    void fold();

    // Takes off what every row has besides its squares: its number, a prefix, a table's bars, and
    // spaces or separators between the squares.
    void cut_into_squares();
};

struct Sheet {
    std::vector<Line> lines;
    // In the order of the text. Many are only titles, rulers or tables: a legend tells which.
    std::vector<SymbolGrid> grids;
    Legend key;              // What the text itself says of its symbols.
    bool is_in_xsb = false;  // By the definition of its format, so no legend is ranked.
    // JSON and SLC say which grids are levels. This has an entry for each, with all but the board,
    // and with any weights as its `number_line`. A list of coordinates needs no grid.
    std::optional<Collection> listed;
    std::exception_ptr hindrance;  // Why grids may have been missed.
};

// Whatever the format. The sheet refers to the text. Throws FormatError.
Sheet sheet_of(std::string_view text);

// The same for plain text and programs, and the two places to look in them.
Sheet find_grids(std::string_view text);
std::vector<SymbolGrid> grids_in_code(std::span<const Line> lines);
std::vector<SymbolGrid> grids_in_lines(std::span<const Line> lines);

// Several courses use five lines: the size; the walls, the boxes and the goals, each as a count and
// then a row and a column for each, from 1; and the player's row and column.
std::optional<Sheet> find_coordinates(std::string_view text);

// From lines such as "X = wall" or "const BOX = 2". Lines close together must name three roles.
Legend stated_key(std::string_view text);

// The role that a word or a name in a program speaks of, as "Crates" and "BOX_ON_TARGET" do.
std::optional<Role> role_spoken_of(std::string_view name);

// An emoji that is joined from several characters counts as the first of them.
std::u32string symbols_of(std::string_view text);
std::size_t count_of_symbols(std::string_view text);  // Spaces and tabs do not count.

std::string joined(std::span<const Row> rows);
std::size_t count_in(std::span<const Row> rows, std::string_view symbols);
std::map<char, std::size_t> census_of(std::string_view squares);

// Whether the line reads as words, as "Level 3" and "# my yard" do. A row that is spelt in letters
// mostly begins and ends with the same wall.
bool is_prose(std::string_view line);

// Whether the text starts with "//", or with another mark of a comment in front of a row of code.
bool is_commented_out(std::string_view code);

}  // namespace sokoscope::formats
