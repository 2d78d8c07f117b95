#pragma once

#include <array>
#include <string>
#include <string_view>

#include "formats/format.h"
#include "formats/legend.h"

namespace sokoscope::formats {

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

}  // namespace sokoscope::formats
