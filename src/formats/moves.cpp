#include "formats/moves.h"

#include <fmt/format.h>

#include "core/words.h"
#include "formats/limits.h"
#include "formats/run_length.h"
#include "formats/text.h"

namespace sokoscope {
namespace {

void check_move_symbols(std::string_view moves) {
    for (std::size_t at = 0; at < moves.size(); ++at) {
        const char c = moves[at];
        if (c == '[') {
            throw FormatError("the moves hold a jump, '[': they are for reverse play");
        }
        if (c == '{') {
            throw FormatError(
                "the moves hold a change of player, '{': they are for several players");
        }
        if (!direction_of(c) && !formats::is_digit(c) && !formats::is_one_of(c, "()*")) {
            throw FormatError(formats::unknown_character(moves.substr(at)) +
                              " in the moves, which are written with l, u, r and d");
        }
    }
}

}  // namespace

Route read_moves(std::string_view text) {
    // Lines are joined first, because a line break may cut a count in two.
    std::string moves = formats::as_typed(text);
    std::erase_if(moves, [](char c) { return formats::is_one_of(c, " \t\r\n"); });
    check_move_symbols(moves);
    const std::size_t marks = formats::count_of(moves, "*");
    if (marks > 1) {
        throw FormatError("the moves mark their current place, '*', more than once");
    }
    const auto [symbols, fault] = formats::measure_runs(moves);
    if (fault != formats::RunFault::none) {
        throw FormatError(formats::describe(fault) + " in the moves");
    }
    if (symbols > max_solution_moves + marks) {
        throw FormatError(fmt::format("the solution is past the limit of {} moves",
                                      with_commas(max_solution_moves)));
    }
    Route route;
    route.reserve(symbols);
    for (const char letter : formats::expand_runs(moves)) {
        const auto direction = direction_of(letter);
        if (!direction) {
            break;
        }
        route.push_back(*direction);
    }
    return route;
}

}  // namespace sokoscope
