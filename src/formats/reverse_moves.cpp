#include "formats/reverse_moves.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/direction.h"
#include "formats/run_length.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

constexpr std::string_view pull_letters = "LURD";
constexpr std::string_view reverse_move_symbols = "lurdLURD0123456789()[]*";

std::string without_spaces(std::string_view text) {
    std::string moves = as_typed(text);
    std::erase_if(moves, [](char letter) { return is_one_of(letter, " \t\r\n"); });
    return moves;
}

std::string expanded_reverse_moves(std::string_view text) {
    const std::string moves = without_spaces(text);
    if (!moves.starts_with('[')) {
        throw FormatError("reverse moves must begin with a jump, even an empty one: []");
    }
    if (const std::size_t odd = moves.find_first_not_of(reverse_move_symbols); odd != moves.npos) {
        throw FormatError(unknown_character(moves.substr(odd, 4)) + " in the reverse moves");
    }
    return formats::expanded_moves(moves, "reverse moves");
}

}  // namespace

bool begins_with_jump(std::string_view text) {
    const std::string moves = without_spaces(text);
    return moves.starts_with('[') && has_only(moves, reverse_move_symbols) &&
           !has_any_of(moves.substr(0, moves.find(']')), pull_letters);
}

bool holds_pulls(std::string_view text) {
    return has_any_of(text, pull_letters) && begins_with_jump(text);
}

std::string read_reverse_moves(std::string_view text) {
    std::string lurd;
    bool in_jump = false;
    bool has_pulled = false;
    for (const char symbol : expanded_reverse_moves(text)) {
        if (symbol == '*') {
            return lurd;
        }
        if (!direction_of(symbol)) {
            if (in_jump == (symbol == '[')) {
                throw FormatError("a bracket of a jump has no partner");
            }
            in_jump = !in_jump;
            continue;
        }
        has_pulled = has_pulled || is_push_letter(symbol);
        if (in_jump && has_pulled) {
            throw FormatError(
                fmt::format("move {} is in a jump, but a jump must end before the first pull",
                            lurd.size() + 1));
        }
        lurd += symbol;
    }
    if (in_jump) {
        throw FormatError("a bracket of a jump has no partner");
    }
    return lurd;
}

std::string write_reverse_moves(std::string_view lurd) {
    const std::size_t jump = std::min(lurd.find_first_of(pull_letters), lurd.size());
    return fmt::format("[{}]{}", lurd.substr(0, jump), lurd.substr(jump));
}

}  // namespace sokoscope
