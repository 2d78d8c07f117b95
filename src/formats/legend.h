#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/collection.h"
#include "legend/clues.h"

namespace sokoscope {

// What the symbols of a text stand for. A symbol is a character, or a word such as "10".
using Legend = std::vector<std::pair<std::string, Role>>;

std::optional<Role> role_in(const Legend& legend, std::string_view symbol);

// From "wall=X,box=*". Throws FormatError.
Legend parse_legend(std::string_view text);
std::string legend_text(Legend legend);

// A role that the legend does not name keeps its XSB symbols, unless they are taken.
Legend with_xsb_symbols(Legend legend);

// A legend that is so well known that a file need not state it.
struct Alphabet {
    std::array<std::string_view, all_roles.size()> symbols;  // By role. Writers use the first.
    std::string_view key;                                    // For messages.
    Format format;                                           // The one that is written in it.

    std::string_view of(Role role) const { return symbols[static_cast<std::size_t>(role)]; }
    Legend as_legend() const;
    std::string text_of(const Grid& grid) const;  // Each row ends with a line break.
};

inline constexpr Alphabet xsb_alphabet{{"#W", " -_", "$b", ".", "@p", "*B", "+P"},
                                       "# wall, @ player, $ box, . goal, * and + on a goal",
                                       Format::xsb};
inline constexpr Alphabet digit_alphabet{
    {"4", "5", "2", "3", "1", "7", "6"},
    "1 player, 2 box, 3 goal, 4 wall, 5 floor, 6 and 7 on a goal",
    Format::digits};
inline constexpr Alphabet onebox_alphabet{
    {"#", ".", "0", "E", "S"}, "S player, 0 box, E goal, # wall, . floor", Format::onebox};
inline constexpr Alphabet leetcode_alphabet{
    {"#", ".", "B", "T", "S"}, "S player, B box, T goal, # wall, . floor", Format::json};

// The likeliest legend for a text, with what it takes to show the user its effect.
struct LegendProposal {
    std::vector<std::string> symbols;  // By kind.
    std::vector<Role> roles;
    std::vector<KindGrid> samples;  // A few of the grids, which between them have every symbol.
    std::size_t grid_count = 0;
    int line = 0;                   // Of the first grid.
    std::vector<Role> rival_roles;  // Another reading that is about as likely, if there is one.
    Surprise surprise = 0;
    bool has_walls = false;  // If not, the grids may as well be tables.
    bool is_found = false;   // If not, no roles make a level, and these are only a start.
    bool is_sound = false;   // The levels have as many boxes as goals, and no dead end was found.
    bool is_sure = false;    // The roles may be used without asking.

    Legend legend_with(const std::vector<Role>& chosen) const;
    Legend legend() const { return legend_with(roles); }
};

}  // namespace sokoscope
