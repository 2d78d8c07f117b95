#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "legend/clues.h"
#include "legend/role.h"

namespace sokoscope {

// What the symbols of a text stand for. A symbol is a character, or a word such as "10".
using Legend = std::vector<std::pair<std::string, Role>>;

std::optional<Role> role_in(const Legend& legend, std::string_view symbol);

// From "wall=X,box=*". Throws FormatError.
Legend parse_legend(std::string_view text);
std::string legend_text(Legend legend);

// A role that the legend does not name keeps its XSB symbols, unless they are taken.
Legend with_xsb_symbols(Legend legend);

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

    Legend legend() const;
    Legend rival_legend() const;
};

}  // namespace sokoscope
