#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/collection.h"
#include "formats/legend.h"

namespace sokoscope::formats {

// The symbols that a format has for each kind of square. Writers use the first of each.
struct Alphabet {
    std::string_view floor;
    std::string_view wall;
    std::string_view goal;
    std::string_view box;
    std::string_view player;
    std::string_view box_on_goal;
    std::string_view player_on_goal;
    std::string_view legend;  // For messages.
    Format format;            // The format that is written in these symbols.

    std::optional<Tile> tile_for(char symbol) const;
    Legend as_legend() const;
    std::vector<std::string> rows_of(const Grid& grid) const;
    std::string text_of(const Grid& grid) const;  // Each row ends with a line break.
};

inline constexpr Alphabet xsb_alphabet{
    " -_",      "#W", ".",  "$b",
    "@p",       "*B", "+P", "# wall, @ player, $ box, . goal, * and + on a goal",
    Format::xsb};
inline constexpr Alphabet digit_alphabet{
    "5",           "4", "3", "2",
    "1",           "7", "6", "1 player, 2 box, 3 goal, 4 wall, 5 floor, 6 and 7 on a goal",
    Format::digits};
inline constexpr Alphabet onebox_alphabet{
    ".", "#", "E", "0", "S", "", "", "S player, 0 box, E goal, # wall, . floor", Format::onebox};
inline constexpr Alphabet leetcode_alphabet{
    ".", "#", "T", "B", "S", "", "", "S player, B box, T goal, # wall, . floor", Format::json};

// One row of a board: a symbol for each square, and the line of the file that it came from.
struct Row {
    std::string symbols;
    int line = 0;
};

Entry invalid_entry(std::string problem, int line);
Entry oversized_entry(std::size_t width, std::size_t height, int line);

// Short rows are padded with floor. An unknown symbol or too large a board gives an invalid entry.
Entry entry_from_xsb(const std::vector<Row>& rows);

}  // namespace sokoscope::formats
