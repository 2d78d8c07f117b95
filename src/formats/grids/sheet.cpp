#include "formats/grids/sheet.h"

#include <utf8.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <set>
#include <utility>

#include "formats/limits.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

constexpr std::size_t most_symbols_in_a_grid = 14;

using SymbolCounts = std::map<Symbol, std::size_t>;

std::string text_of_symbols(std::u32string_view symbols) {
    std::string text;
    utf8::unchecked::utf32to8(symbols.begin(), symbols.end(), std::back_inserter(text));
    return text;
}

// Whether the row has only wall and whatever is outside it.
bool is_rim(std::u32string_view row) {
    std::set<Symbol> symbols(row.begin(), row.end());
    symbols.erase(U' ');
    return symbols.size() <= 2 && std::ranges::any_of(symbols, [&](Symbol symbol) {
               return std::ranges::count(row, symbol) >= 3;
           });
}

bool has_rims(const SymbolGrid& grid) {
    // A letter may be written in either case.
    const std::u32string top = symbols_of(lower_case(trimmed(grid.rows.front().symbols)));
    const std::u32string bottom = symbols_of(lower_case(trimmed(grid.rows.back().symbols)));
    return grid.rows.size() >= 3 && is_rim(top) && is_rim(bottom) &&
           top.find_first_of(bottom) != top.npos;
}

bool is_rectangle(const SymbolGrid& grid) {
    const auto width_of = [](const Row& row) { return symbols_of(row.symbols).size(); };
    return std::ranges::count(grid.rows, width_of(grid.rows.front()), width_of) ==
           std::ssize(grid.rows);
}

// A banner has words in a frame. Four different letters hardly ever stand together in a level.
bool is_banner(const SymbolGrid& grid) {
    const auto has_long_word = [](const Row& row) {
        std::set<char> letters;
        for (const char c : row.symbols) {
            if (!is_letter(c)) {
                letters.clear();
            } else if (letters.insert(c); letters.size() >= 4) {
                return !is_letter(trimmed(row.symbols).front());
            }
        }
        return false;
    };
    return std::ranges::any_of(grid.rows, has_long_word) &&
           std::ranges::count_if(grid.census(), [](auto count) { return count.second == 1; }) >= 3;
}

// Some programs keep the walls and goals in one grid, and draw the pieces over a copy of it. The
// copy hides the goals under pieces, so those squares get a symbol of their own, such as "5on2".
bool merge_layers(const SymbolGrid& ground, SymbolGrid& top, Sheet& sheet) {
    if (ground.rows.size() != top.rows.size() ||
        ground.rows[1].symbols.size() != top.rows[1].symbols.size() ||
        ground.census().size() != 3 || likeness_of(ground) != Likeness::empty_room ||
        likeness_of(top) != Likeness::walled_board) {
        return false;
    }
    const SymbolCounts census = ground.census();
    const Symbol goal =
        std::ranges::min_element(census, {}, &SymbolCounts::value_type::second)->first;
    const Symbol wall = symbols_of(ground.rows.front().symbols).front();
    std::vector<Row> rows;
    for (std::size_t y = 0; y < top.rows.size(); ++y) {
        const std::u32string below = symbols_of(ground.rows[y].symbols);
        const std::u32string above = symbols_of(top.rows[y].symbols);
        const auto agree = [&](Symbol under, Symbol over) {
            return under == over || (under != wall && !census.contains(over));
        };
        if (!std::ranges::equal(below, above, agree)) {
            return false;
        }
        rows.push_back({"", top.rows[y].line});
        for (std::size_t x = 0; x < above.size(); ++x) {
            const bool hides_goal = below[x] == goal && above[x] != goal;
            rows.back().symbols +=
                sheet.table.character_for(sheet.table.spelling_of(above[x]) +
                                          (hides_goal ? "on" + sheet.table.spelling_of(goal) : ""));
        }
    }
    top.rows = std::move(rows);
    sheet.key.emplace_back(sheet.table.spelling_of(goal), Role::goal);
    return true;
}

void merge_layers(Sheet& sheet) {
    std::vector<SymbolGrid>& grids = sheet.grids;
    SymbolGrid* previous = nullptr;
    for (SymbolGrid& grid : grids) {
        if (grid.rows.size() < 3 || !has_only(grid.rows.front().symbols, "0123456789")) {
            continue;
        }
        if (previous != nullptr && merge_layers(*previous, grid, sheet)) {
            std::exchange(previous, nullptr)->rows.clear();
        } else if (previous != nullptr && merge_layers(grid, *previous, sheet)) {
            grid.rows.clear();
            previous = nullptr;
        } else {
            previous = &grid;
        }
    }
    std::erase_if(grids, [](const SymbolGrid& grid) { return grid.rows.empty(); });
}

}  // namespace

SymbolCounts SymbolGrid::census() const {
    SymbolCounts counts;
    for (const Row& row : rows) {
        for (const Symbol symbol : symbols_of(row.symbols)) {
            ++counts[symbol];
        }
    }
    return counts;
}

Likeness likeness_of(const SymbolGrid& grid) {
    if (grid.rows.empty() || grid.rows.size() > 4 * max_board_side ||
        grid.rows[0].symbols.size() > 16 * max_board_side) {
        return Likeness::none;  // It is far too large for a level.
    }
    const bool is_walled = has_rims(grid);
    if (!is_walled && !grid.has_stated_size && (grid.rows.size() < 2 || !is_rectangle(grid))) {
        return Likeness::none;
    }
    std::vector<std::size_t> counts;
    std::size_t squares = 0;
    for (const auto& [symbol, count] : grid.census()) {
        counts.push_back(count);
        squares += count;
    }
    std::ranges::sort(counts, std::greater());
    if (counts.size() < 2 || counts.size() > most_symbols_in_a_grid ||
        (counts[0] + counts[1]) * 2 <= squares || is_banner(grid)) {
        return Likeness::none;
    }
    // There is a player, a box and a goal, and the player's symbol comes once.
    const bool has_pieces = counts.size() >= 4 && counts.back() == 1;
    if (is_walled) {
        return has_pieces ? Likeness::walled_board : Likeness::empty_room;
    }
    // Calls that follow each other in a program line up too, but a board has more order.
    const bool is_orderly = counts.size() <= 8 && counts[0] * 5 >= squares * 2 &&
                            squares >= (grid.wrapping == Wrapping::code ? 16 : 12);
    return has_pieces && (is_orderly || grid.has_stated_size) ? Likeness::open_board
                                                              : Likeness::none;
}

std::vector<std::uint64_t> size_in(std::string_view line) {
    constexpr std::size_t longest_size_line = 80;
    line = trimmed(line);
    if (line.empty() || line.size() > longest_size_line ||
        (is_ascii(line[0]) && !is_digit(line[0]))) {
        return {};
    }
    const std::string typed = as_typed(line);
    if (!has_any_of(typed, " \t,") || !has_only(typed, "0123456789 \t,")) {
        return {};
    }
    const std::vector<std::string_view> words = words_of(typed, " \t,");
    std::vector<std::uint64_t> numbers;
    numbers.reserve(words.size());
    for (const std::string_view word : words) {
        numbers.push_back(whole_number_in(word).value_or(UINT64_MAX));
    }
    if (numbers.size() != 2 && numbers.size() != 3) {
        return {};
    }
    // "444 123" is two rows of a digit grid, and "1000 3" is too large a size.
    const auto [least, most] = std::ranges::minmax(numbers);
    const bool are_unlike = numbers.size() == 2 && words[0].size() != words[1].size();
    return (are_unlike ? least : most) <= max_grid_side ? numbers : std::vector<std::uint64_t>();
}

void fold(SymbolGrid& grid) {
    if (grid.rows.size() != 1 || grid.rows[0].symbols.size() < fewest_squares_in_one_row ||
        grid.rows[0].symbols.size() > 4 * max_grid_side * max_grid_side ||
        has_any_of(grid.rows[0].symbols, "|")) {
        return;
    }
    const int line = grid.rows[0].line;
    const std::u32string all = symbols_of(grid.rows[0].symbols);
    // The right width is the one at which most squares are like the square above them.
    std::size_t best_width = 0;
    std::size_t best_share = 0;
    for (std::size_t width = 5; width <= max_grid_side && width * 3 <= all.size(); ++width) {
        if (all.size() % width != 0) {
            continue;
        }
        std::u32string edge = all.substr(0, width) + all.substr(all.size() - width);
        std::size_t agreeing = 0;
        for (std::size_t at = width; at < all.size(); ++at) {
            agreeing += all[at] == all[at - width] ? 1 : 0;
            edge.append((at + 1) % width <= 1 ? 1 : 0, all[at]);
        }
        const std::size_t share = agreeing * 1000 / (all.size() - width) +
                                  (edge.find_first_not_of(edge[0]) == edge.npos ? 1000 : 0);
        if (is_rim(edge) && share > best_share) {
            best_share = share;
            best_width = width;
        }
    }
    if (best_width > 0) {
        grid.rows.clear();
        grid.wrapping = Wrapping::code;
        for (std::size_t at = 0; at < all.size(); at += best_width) {
            grid.rows.push_back({text_of_symbols(all.substr(at, best_width)), line});
        }
    }
}

Sheet find_grids(std::string_view text) {
    Sheet sheet{.lines = classify(content_lines(text)), .key = stated_key(text)};
    if (text.size() <= max_searched_bytes && has_any_of(text, "\"'`([{")) {
        sheet.grids = grids_in_code(sheet.lines, sheet.table);
    }
    // Lines of code look like a grid too, of quotes and commas.
    std::vector<bool> is_code(sheet.lines.size());
    for (const SymbolGrid& grid : sheet.grids) {
        for (std::size_t at = grid.place.begin; at < grid.place.end; ++at) {
            is_code[at] = true;
        }
    }
    const auto in_code = std::ssize(sheet.grids);
    for (SymbolGrid& grid : grids_in_lines(sheet.lines, sheet.table)) {
        if (!is_code[grid.place.begin] && !is_code[grid.place.end - 1]) {
            sheet.grids.push_back(std::move(grid));
        }
    }
    std::ranges::inplace_merge(sheet.grids, sheet.grids.begin() + in_code, {},
                               [](const SymbolGrid& grid) { return grid.place.begin; });
    merge_layers(sheet);
    return sheet;
}

}  // namespace sokoscope::formats
