#include <utf8.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <numeric>
#include <set>
#include <utility>

#include "formats/grids/sheet.h"
#include "text/strings.h"

// What can be said of symbols and their grids before any symbol has a meaning.
namespace sokoscope::formats {
namespace {

constexpr std::size_t most_symbols_in_a_grid = 14;

// Whether the row has only wall and whatever is outside it.
bool is_rim(std::string_view row) {
    auto census = census_of(row);
    census.erase(' ');
    return census.size() <= 2 &&
           std::ranges::any_of(census, [](auto count) { return count.second >= 3; });
}

bool has_rims(const std::vector<Row>& rows) {
    // A letter may be written in either case.
    const std::string top = lower_case(trimmed(rows.front().symbols));
    const std::string bottom = lower_case(trimmed(rows.back().symbols));
    return rows.size() >= 3 && is_rim(top) && is_rim(bottom) && has_any_of(top, bottom);
}

// A banner has words in a frame. Four different letters hardly ever stand together in a level.
bool has_framed_word(const Row& row) {
    std::set<char> letters;
    for (const char c : row.symbols) {
        if (!is_letter(c)) {
            letters.clear();
        } else if (letters.insert(c); letters.size() >= 4) {
            return !is_letter(trimmed(row.symbols).front());
        }
    }
    return false;
}

}  // namespace

char SymbolGrid::byte_for(std::string_view spelling) {
    if (spelling.size() <= 1) {
        return spelling.empty() ? ' ' : spelling.front();
    }
    std::string word;
    const std::u32string symbols = symbols_of(spelling);
    utf8::unchecked::utf32to8(symbols.begin(), symbols.end(), std::back_inserter(word));
    // A grid with this many words is prose, so the rest need not be told apart.
    if (word.size() <= 1 || words.size() == 128) {
        return word.size() <= 1 ? byte_for(word) : '\xFF';
    }
    const auto index = std::ranges::find(words, word) - words.begin();
    words.insert(words.end(), index == std::ssize(words) ? 1 : 0, word);
    return static_cast<char>(128 + index);
}

std::string SymbolGrid::spelling_of(char byte) const {
    return is_ascii(byte) ? std::string(1, byte) : words[static_cast<unsigned char>(byte) - 128];
}

void SymbolGrid::add_row(std::string text, int line) {
    if (!std::ranges::all_of(text, [](char c) { return is_ascii(c); })) {
        for (const char32_t symbol : symbols_of(std::exchange(text, {}))) {
            std::string spelling;
            utf8::unchecked::append(symbol, std::back_inserter(spelling));
            text += byte_for(spelling);
        }
    }
    rows.push_back({std::move(text), line});
}

Likeness SymbolGrid::likeness() const {
    if (rows.empty() || std::max(rows.size(), rows[0].width() / 4) > 4 * max_board_side) {
        return Likeness::none;  // It is far too large for a level.
    }
    const bool is_walled = has_rims(rows);
    const bool is_rectangle =
        rows.size() > 1 &&
        std::ranges::count(rows, rows[0].width(), &Row::width) == std::ssize(rows);
    if (!is_walled && !has_stated_size && !is_rectangle) {
        return Likeness::none;
    }
    const std::string squares = joined(rows);
    std::vector<std::size_t> counts;
    for (const auto& [symbol, count] : census_of(squares)) {
        counts.push_back(count);
    }
    std::ranges::sort(counts, std::greater());
    if (counts.size() < 2 || counts.size() > most_symbols_in_a_grid ||
        (counts[0] + counts[1]) * 2 <= squares.size() ||
        (std::ranges::count(counts, 1U) >= 3 && std::ranges::any_of(rows, has_framed_word))) {
        return Likeness::none;
    }
    // There is a player, a box and a goal, and the player's symbol comes once.
    const bool has_pieces = counts.size() >= 4 && counts.back() == 1;
    if (is_walled) {
        return has_pieces ? Likeness::walled_board : Likeness::empty_room;
    }
    // Calls that follow each other in a program line up too, but a board has more order.
    const bool is_orderly = counts.size() <= 8 && counts[0] * 5 >= squares.size() * 2 &&
                            squares.size() >= (wrapping == Wrapping::code ? 16 : 12);
    return has_pieces && (is_orderly || has_stated_size) ? Likeness::open_board : Likeness::none;
}

void SymbolGrid::fold() {
    if (rows.size() != 1 || rows[0].width() < fewest_squares_in_one_row ||
        rows[0].width() > 4 * max_grid_side * max_grid_side || has_any_of(rows[0].symbols, "|")) {
        return;
    }
    const auto [all, line] = rows[0];
    // The right width is the one at which most squares are like the square above them.
    std::size_t best_share = 0;
    for (std::size_t width = 5; width <= max_grid_side && width * 3 <= all.size(); ++width) {
        std::string edge = all.substr(0, width) + all.substr(all.size() - width);
        std::size_t agreeing = 0;
        for (std::size_t at = width; at < all.size() && all.size() % width == 0; ++at) {
            agreeing += all[at] == all[at - width] ? 1 : 0;
            edge.append((at + 1) % width <= 1 ? 1 : 0, all[at]);
        }
        const std::size_t share =
            agreeing * 1000 / (all.size() - width) + (has_only(edge, edge.substr(0, 1)) ? 1000 : 0);
        if (agreeing > 0 && share > best_share && is_rim(edge)) {
            best_share = share;
            wrapping = Wrapping::code;
            rows.clear();
            for (std::size_t at = 0; at < all.size(); at += width) {
                rows.push_back({all.substr(at, width), line});
            }
        }
    }
}

std::string joined(std::span<const Row> rows) {
    std::string squares;
    for (const Row& row : rows) {
        squares += row.symbols;
    }
    return squares;
}

std::size_t count_in(std::span<const Row> rows, std::string_view symbols) {
    return std::transform_reduce(rows.begin(), rows.end(), std::size_t{0}, std::plus(),
                                 [&](const Row& row) { return count_of(row.symbols, symbols); });
}

std::map<char, std::size_t> census_of(std::string_view squares) {
    std::map<char, std::size_t> counts;
    for (const char square : squares) {
        ++counts[square];
    }
    return counts;
}

std::u32string symbols_of(std::string_view text) {
    constexpr char32_t joiner = 0x200D;
    if (std::ranges::all_of(text, [](char c) { return is_ascii(c); })) {
        return {text.begin(), text.end()};
    }
    std::u32string symbols;
    for (char32_t previous = 0; !text.empty();) {
        const auto [code, bytes, broken] = first_character(text);
        const bool is_style = code == 0xFE0E || code == 0xFE0F || code == 0x20E3;
        const bool is_skin_tone = code >= 0x1F3FB && code <= 0x1F3FF;
        if (std::exchange(previous, code) != joiner && code != joiner && !is_style &&
            !is_skin_tone) {
            symbols += code;
        }
        text.remove_prefix(bytes);
    }
    return symbols;
}

std::size_t count_of_symbols(std::string_view text) {
    return symbols_of(text).size() - count_of(text, " \t");
}

bool is_prose(std::string_view line) {
    const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
    line = trimmed(line);
    for (std::size_t at = 2; at < line.size(); ++at) {
        const std::string_view three = line.substr(at - 2, 3);
        if (is_letter(three[0]) && is_small(three[1]) && is_small(three[2]) &&
            three[0] != three[1] && three[0] != three[2] && has_any_of(three, "aeiou")) {
            // The row may have its number in front.
            const char32_t last = symbols_of(line).back();
            const std::string_view rest =
                is_digit(line.front()) ? trimmed(line.substr(line.find(' ') + 1)) : line;
            return first_character(line).code != last && first_character(rest).code != last;
        }
    }
    return false;
}

}  // namespace sokoscope::formats
