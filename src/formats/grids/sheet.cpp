#include "formats/grids/sheet.h"

#include <utf8.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "core/grid.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

constexpr Symbol first_word = 0x110000;
constexpr std::size_t most_symbols_in_a_grid = 14;

using SymbolCounts = std::map<Symbol, std::size_t>;

// Of wall, and of whatever is outside it.
bool is_rim(std::u32string_view row) {
    std::set<Symbol> symbols(row.begin(), row.end());
    symbols.erase(U' ');
    return symbols.size() <= 2 && std::ranges::any_of(symbols, [&](Symbol symbol) {
               return std::ranges::count(row, symbol) >= 3;
           });
}

bool has_rims(const SymbolGrid& grid) {
    const std::u32string& top = grid.rows.front().symbols;
    const std::u32string& bottom = grid.rows.back().symbols;
    return grid.rows.size() >= 3 && is_rim(top) && is_rim(bottom) &&
           top.find_first_of(bottom) != top.npos;
}

// Cuts one long row of digits at the width where the edges are a rim and the rows agree most.
void fold(SymbolGrid& grid) {
    const SymbolRow whole = grid.rows.front();
    const std::u32string_view all = whole.symbols;
    if (grid.rows.size() > 1 || all.size() < fewest_squares_in_one_row ||
        all.find_first_not_of(U"0123456789") != all.npos) {
        return;
    }
    std::size_t most = 0;
    for (std::size_t width = 5; width <= max_grid_side && width * 3 <= all.size(); ++width) {
        if (all.size() % width != 0) {
            continue;
        }
        std::vector<SymbolRow> rows;
        std::u32string edge =
            std::u32string(all.substr(0, width)).append(all.substr(all.size() - width));
        std::size_t agreeing = 0;
        for (std::size_t at = 0; at < all.size(); at += width) {
            rows.push_back({std::u32string(all.substr(at, width)), whole.line});
            edge.append({all[at], all[at + width - 1]});
        }
        for (std::size_t at = width; at < all.size(); ++at) {
            agreeing += all[at] == all[at - width] ? 1 : 0;
        }
        const std::size_t share = agreeing * 1000 / (all.size() - width) +
                                  (edge.find_first_not_of(edge[0]) == edge.npos ? 1000 : 0);
        if (is_rim(edge) && share > most) {
            most = share;
            grid = {std::move(rows), Wrapping::code, grid.title};
        }
    }
}

// Calls that follow each other in a program line up too. A board without walls has more order.
bool is_plain_rectangle(const SymbolGrid& grid, const SymbolCounts& census) {
    const std::size_t width = grid.rows.front().symbols.size();
    const auto is_as_wide = [&](const SymbolRow& row) { return row.symbols.size() == width; };
    const std::size_t commonest =
        std::ranges::max_element(census, {}, &SymbolCounts::value_type::second)->second;
    return std::ranges::all_of(grid.rows, is_as_wide) && census.rbegin()->first < first_word &&
           census.size() <= 8 && commonest * 5 >= width * grid.rows.size() * 2 &&
           (grid.wrapping != Wrapping::code || std::min(width, grid.rows.size()) >= 4);
}

// Mostly wall and floor, with a player and some more.
bool looks_like_a_level(const SymbolGrid& grid, const SymbolCounts& census) {
    std::vector<std::size_t> counts;
    std::size_t squares = 0;
    for (const auto& [symbol, count] : census) {
        counts.push_back(count);
        squares += count;
    }
    std::ranges::sort(counts, std::greater());
    return grid.rows.size() >= 2 && counts.size() >= 4 && counts.size() <= most_symbols_in_a_grid &&
           counts.back() == 1 && squares >= 8 && (counts[0] + counts[1]) * 2 > squares &&
           (has_rims(grid) || is_plain_rectangle(grid, census));
}

// Of the grids that look like levels, the one whose symbols the others use most.
SymbolCounts typical_alphabet(std::span<const SymbolGrid> grids) {
    SymbolCounts votes;
    std::set<std::u32string> alphabets;
    for (const SymbolGrid& grid : grids) {
        if (const SymbolCounts census = grid.census(); looks_like_a_level(grid, census)) {
            std::u32string alphabet;
            for (const auto& [symbol, count] : census) {
                votes[symbol] += grid.rows.size() * (has_rims(grid) ? 8 : 1);
                alphabet += symbol;
            }
            alphabets.insert(alphabet);
        }
    }
    SymbolCounts best;
    std::size_t most = 0;
    for (const std::u32string& alphabet : alphabets) {
        SymbolCounts own;
        std::size_t sum = 0;
        for (const Symbol symbol : alphabet) {
            sum += own[symbol] = votes[symbol];
        }
        if (const std::size_t mean = sum / std::max<std::size_t>(alphabet.size(), 5); mean > most) {
            most = mean;
            best = own;
        }
    }
    return best;
}

// A faulty level is kept, so that the others keep their numbers.
bool is_written_in(const SymbolCounts& alphabet, const SymbolGrid& grid) {
    const SymbolCounts census = grid.census();
    std::size_t shared = 0;
    std::size_t known = 0;
    std::size_t squares = 0;
    for (const auto& [symbol, count] : census) {
        shared += alphabet.contains(symbol) ? 1 : 0;
        known += alphabet.contains(symbol) ? count : 0;
        squares += count;
    }
    if (grid.rows.size() < 3) {
        return shared >= 3 && census.size() >= 4 && census.size() <= shared + 1;
    }
    return shared >= 3 && known * 4 >= squares * 3 && census.size() <= 2 * most_symbols_in_a_grid;
}

}  // namespace

Symbol SymbolTable::symbol_for(std::string_view spelling) {
    if (const std::u32string characters = characters_of(spelling); characters.size() <= 1) {
        return characters.empty() ? U' ' : characters.front();
    }
    const auto [place, is_new] =
        symbols_.emplace(spelling, static_cast<Symbol>(first_word + words_.size()));
    if (is_new) {
        words_.emplace_back(spelling);
    }
    return place->second;
}

std::string SymbolTable::spelling_of(Symbol symbol) const {
    if (symbol >= first_word) {
        return words_[symbol - first_word];
    }
    std::string spelling;
    utf8::unchecked::append(symbol, std::back_inserter(spelling));
    return spelling;
}

std::u32string characters_of(std::string_view text) {
    constexpr char32_t emoji_style = 0xFE0F;
    std::u32string characters;
    while (!text.empty()) {
        const Character character = first_character(text);
        characters.append(character.code == emoji_style ? 0 : 1, character.code);
        text.remove_prefix(character.bytes);
    }
    return characters;
}

SymbolCounts SymbolGrid::census() const {
    SymbolCounts counts;
    for (const SymbolRow& row : rows) {
        for (const Symbol symbol : row.symbols) {
            ++counts[symbol];
        }
    }
    return counts;
}

Sheet find_grids(std::span<const Line> lines) {
    Sheet sheet;
    std::vector<SymbolGrid> grids = grids_in_code(lines, sheet.table);
    // Lines of code look like a grid too, of quotes and commas.
    std::vector<bool> is_code(lines.empty() ? 0 : lines.back().number + 1);
    for (const SymbolGrid& grid : grids) {
        std::fill(is_code.begin() + grid.first_line(), is_code.begin() + grid.last_line() + 1,
                  grid.rows.size() > 1);
    }
    for (SymbolGrid& grid : grids_in_lines(lines, sheet.table)) {
        if (std::ranges::none_of(grid.rows,
                                 [&](const SymbolRow& row) { return is_code[row.line]; })) {
            grids.push_back(std::move(grid));
        }
    }
    std::ranges::for_each(grids, fold);
    const SymbolCounts alphabet = typical_alphabet(grids);
    std::erase_if(grids, [&](const SymbolGrid& grid) { return !is_written_in(alphabet, grid); });
    std::stable_sort(grids.begin(), grids.end(), [](const SymbolGrid& a, const SymbolGrid& b) {
        return a.first_line() < b.first_line();
    });
    sheet.grids = std::move(grids);
    return sheet;
}

}  // namespace sokoscope::formats
