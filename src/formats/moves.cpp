#include "formats/moves.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>

#include "core/words.h"
#include "formats/encoding.h"
#include "formats/run_length.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

constexpr std::string_view move_separators = " \t\r\n,;:.'\"`-_/|";

// Each is in the order up, down, left, right.
using MoveNames = std::array<std::string_view, 4>;
constexpr auto move_names = std::to_array<MoveNames>({
    {"up", "down", "left", "right"},
    {"north", "south", "west", "east"},
    {"上", "下", "左", "右"},
    {"↑", "↓", "←", "→"},
    {"⬆", "⬇", "⬅", "➡"},
    {"⇧", "⇩", "⇦", "⇨"},
    {"▲", "▼", "◀", "▶"},
});

// Takes the name of a step off the front of the text, and gives its LURD letter.
std::optional<char> take_step(std::string_view& text, const MoveNames& keys) {
    for (std::size_t name = 0; name < 4 * (move_names.size() + 1); ++name) {
        const MoveNames& names = name / 4 < move_names.size() ? move_names[name / 4] : keys;
        if (starts_with_any_case(text, names[name % 4])) {
            text.remove_prefix(names[name % 4].size());
            return "udlr"[name % 4];
        }
    }
    return std::nullopt;
}

// As in "Step 1: move up", "push left" and "Action.UP".
bool take_filler(std::string_view& text) {
    for (const std::string_view word :
         {"step", "move", "push", "walk", "go", "action", "direction"}) {
        if (starts_with_any_case(text, word)) {
            text.remove_prefix(word.size());
            return true;
        }
    }
    return false;
}

// In "1. up 2. left" the numbers repeat nothing. In "1 up 2 left" they do, unless a long list is
// numbered in that way.
void drop_numbering(std::string& text) {
    constexpr std::string_view digits = "0123456789";
    std::string bare = text;
    std::uint64_t first = 0;
    std::uint64_t seen = 0;
    bool are_marked = true;
    for (std::size_t at = text.find_first_of(digits); at != text.npos; ++seen) {
        const std::size_t end = text.find_first_not_of(digits, at);
        const auto number = whole_number_in(std::string_view(text).substr(at, end - at));
        first = seen == 0 && number != 0 ? 1 : first;
        if (number != first + seen || end == text.npos || !is_one_of(text[end], ".:) \t")) {
            return;
        }
        are_marked = are_marked && is_one_of(text[end], ".:)");
        bare.replace(at, end + 1 - at, end + 1 - at, ' ');
        at = text.find_first_of(digits, end);
    }
    if (are_marked || seen > 3 || starts_with_any_case(trimmed(text), "step")) {
        text = std::move(bare);
    }
}

// Takes off the label, the brackets and the arrows with which programs print a list.
std::string bare_moves(std::string_view printed, std::string_view keys) {
    std::string text = as_typed(printed);
    for (const std::string_view label : {"solution", "moves", "path", "actions", "plan", "lurd"}) {
        const std::size_t end = text.substr(0, 40).find_first_of(":=");
        if (end != text.npos && starts_with_any_case(trimmed(text), label)) {
            text.erase(0, end + 1);
        }
    }
    if (std::ranges::none_of(keys, is_digit)) {
        drop_numbering(text);
    }
    const std::size_t open = text.find_first_not_of(" \t\r\n0123456789:,");
    const std::size_t close = text.find_last_not_of(move_separators);
    if (open != text.npos && close != text.npos && count_of(text, "[]{}") == 2 &&
        is_one_of(text[open], "[{") && is_one_of(text[close], "]}")) {
        text[open] = text[close] = ' ';
    }
    const auto has = [&](std::string_view part) { return text.find(part) != text.npos; };
    if (has_any_of(text, "lurdLURDwasWAS") && !has("↑") && !has("↓") && !has("←")) {
        for (const std::string_view link : {"->", "=>", " > ", "→"}) {
            formats::replace_all(text, link, ' ');
        }
    }
    for (const std::string_view mark : {"\uFE0F", "‘", "’", "“", "”", "、"}) {
        formats::replace_all(text, mark, ' ');
    }
    return text;
}

FormatError unreadable_move(std::string_view text, std::string_view keys) {
    if (text.front() == '[') {
        return FormatError("the moves hold a jump, '[': they are for reverse play");
    }
    if (text.front() == '{') {
        return FormatError("the moves hold a change of player, '{': they are for several players");
    }
    return FormatError(
        unknown_character(text) + " in the moves, which are written with " +
        (keys.empty() ? "l, u, r and d (--keys wsad names other letters)" : std::string(keys)));
}

// Returns LURD with counts and groups. Whatever stood between two steps becomes one space.
std::string as_lurd(std::string_view text, std::string_view keys) {
    const bool drawn = has_any_of(text, "^v<>") && !has_any_of(text, "lurdLURD");
    const std::string lower = lower_case(!keys.empty() ? keys : drawn ? "^v<>" : "udlr");
    const std::string_view letters = lower;
    const MoveNames key_names{letters.substr(0, 1), letters.substr(1, 1), letters.substr(2, 1),
                              letters.substr(3, 1)};
    if (keys.empty() && has_only(text, "lurdLURD")) {
        return std::string(text);
    }
    std::string lurd;
    while (!text.empty()) {
        if (take_filler(text)) {
            continue;
        }
        if (const auto step = take_step(text, key_names)) {
            lurd += *step;
            continue;
        }
        if (is_digit(text.front()) || is_one_of(text.front(), "()*")) {
            lurd += text.front();
        } else if (!is_one_of(text.front(), move_separators)) {
            throw unreadable_move(text, keys);
        } else if (!lurd.empty() && lurd.back() != ' ') {
            lurd += ' ';
        }
        text.remove_prefix(1);
    }
    return lurd;
}

// In "3 u l l" the number says how many moves follow, and in "3 r" it repeats the step.
void drop_count_in_front(std::string& lurd) {
    const std::size_t gap = std::min(lurd.find(' '), lurd.size());
    const auto count = whole_number_in(std::string_view(lurd).substr(0, gap));
    const std::string_view rest = std::string_view(lurd).substr(gap);
    if (!count || !has_only(rest, "lurd ")) {
        return;
    }
    const std::size_t steps = count_of(rest, "lurd");
    if (steps == *count) {
        lurd.erase(0, gap);
    } else if (steps > 3) {
        throw FormatError(fmt::format("the count in front says {}, but {} follow", *count,
                                      counted(steps, "move", "moves")));
    }
}

}  // namespace

bool are_move_keys(std::string_view keys) {
    const std::string lower = lower_case(keys);
    return keys.size() == 4 && std::ranges::all_of(lower, [&](char key) {
               return (is_letter(key) || is_digit(key)) && std::ranges::count(lower, key) == 1;
           });
}

Route read_moves(std::string_view text, std::string_view keys) {
    std::string moves = as_lurd(bare_moves(text, keys), keys);
    drop_count_in_front(moves);
    // Lines are joined before counts are read, because a line break may cut one in two.
    std::erase(moves, ' ');
    const std::string letters = formats::expanded_moves(moves, "moves");
    Route route;
    for (const char letter : std::string_view(letters).substr(0, letters.find('*'))) {
        route.push_back(direction_of(letter).value());
    }
    return route;
}

bool says_no_solution(std::string_view answer) {
    constexpr std::size_t longest = 40;
    if (answer.size() > longest) {
        return false;
    }
    std::string words = lower_case(as_typed(answer));
    std::erase_if(words, [](char letter) { return is_one_of(letter, " \t\n\"'[]!._"); });
    return words == "-1" || answer == "-1.0" || words == "impossible" || words == "nosolution" ||
           words == "unsolvable" || words == "notfound" || words == "nosolutionfound";
}

}  // namespace sokoscope
