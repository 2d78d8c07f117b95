#include "formats/grids/translator.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "formats/run_length.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

constexpr char no_role = '?';

// Hexagonal boards use every second square, so their walls leak when read as squares.
bool is_hexagonal(const Grid& grid) {
    std::array<int, 2> filled{};
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            filled[(x + y) % 2] += grid.at(x, y) == Tile{} ? 0 : 1;
        }
    }
    return std::min(filled[0], filled[1]) == 0 && grid.count(&Tile::wall) >= 12;
}

std::size_t length_of(const Row& row) {
    return row.symbols.size();
}

}  // namespace

std::size_t DrawnBoard::count(std::string_view symbols) const {
    std::size_t sum = 0;
    for (const Row& row : rows) {
        sum += count_of(row.symbols, symbols);
    }
    return sum;
}

Translator::Translator(const Legend& legend, const Alphabet* alphabet, SymbolTable table)
    : alphabet_(alphabet), table_(std::move(table)) {
    ascii_.fill(no_role);
    ascii_[' '] = ' ';
    ascii_['\t'] = '\t';
    for (const auto& [spelling, role] : legend) {
        const Symbol symbol = symbols_of(table_.character_for(spelling)).front();
        // Unlike a space, this floor is never taken for indentation.
        const bool is_drawn_floor = role == Role::floor && spelling != " ";
        (symbol < ascii_.size() ? ascii_[symbol] : others_[symbol]) =
            is_drawn_floor ? '-' : symbol_of(tile_of(role));
    }
}

std::string Translator::translate(std::string_view row, bool allows_counts) const {
    std::string xsb;
    if (std::ranges::all_of(row, [](char c) { return is_ascii(c); })) {
        xsb = row;
        std::ranges::transform(row, xsb.begin(), [&](unsigned char c) { return ascii_[c]; });
        if (xsb.find(no_role) == xsb.npos) {
            return xsb;
        }
    }
    const bool may_have_counts =
        allows_counts && !has_only(row, "0123456789 ") &&
        (alphabet_ == &xsb_alphabet || (ascii_['|'] == no_role && has_any_of(row, "|")));
    xsb.clear();
    for (const Symbol symbol : symbols_of(row)) {
        const auto typed = static_cast<char>(symbol);
        if (symbol >= ascii_.size()) {
            xsb += others_.contains(symbol) ? others_.at(symbol) : no_role;
        } else {
            const bool is_count =
                may_have_counts && ascii_[symbol] == no_role && is_one_of(typed, count_marks);
            xsb += is_count ? typed : ascii_[symbol];
        }
    }
    return xsb;
}

Entry Translator::unknown_entry(Symbol symbol, int line) const {
    const std::string spelling = table_.spelling_of(symbol);
    return invalid_entry(
        alphabet_ == nullptr || symbols_of(spelling).size() > 1
            ? fmt::format("the legend has no role for '{}'", spelling)
            : fmt::format("{} in the board ({})", unknown_character(spelling), alphabet_->key),
        line);
}

DrawnBoard Translator::board_of(std::span<const Row> rows, bool is_contest_case) const {
    // If the top wall has no repeat count, a digit below it is no count either.
    const bool is_spelt_out = rows.size() >= 3 &&
                              rows[0].symbols.find("#####") != std::string::npos &&
                              !has_any_of(rows[0].symbols, count_marks);
    DrawnBoard board;
    std::optional<Entry> fault;
    std::size_t width = 0;
    board.rows.reserve(rows.size());
    for (const Row& row : rows) {
        std::string xsb = translate(row.symbols, !is_spelt_out && !is_contest_case);
        if (const std::size_t x = xsb.find(no_role); x != xsb.npos && !fault) {
            fault = unknown_entry(symbols_of(row.symbols)[x], row.line);
        }
        // Contest programs read a character at a time, so spaces mean nothing to them.
        if (is_contest_case) {
            std::erase_if(xsb, [](char c) { return is_one_of(c, " \t"); });
        }
        board.squares += count_of(xsb, "#@+$*.-?");
        board.unknown += fault ? count_of(xsb, "?") : 0;
        width = std::max(width, xsb.size());
        board.rows.push_back({std::move(xsb), row.line});
    }
    const auto odd = std::ranges::find_if(
        board.rows, [&](const Row& row) { return length_of(row) != length_of(board.rows[0]); });
    if (rows.size() > 4 * max_board_side || (fault && width > 4 * max_board_side)) {
        board.entry = oversized_entry(width, rows.size(), rows.front().line);
    } else if (fault) {
        board.entry = std::move(*fault);
    } else if (odd != board.rows.end() && width <= max_grid_side &&
               (alphabet_ == &digit_alphabet ||
                (alphabet_ == &leetcode_alphabet && board.count(" ") == 0))) {
        board.entry =
            invalid_entry(fmt::format("rows of unequal length: this one has {}, the first {}",
                                      length_of(*odd), length_of(board.rows[0])),
                          odd->line);
    } else if (is_contest_case) {
        board.entry = entry_from_xsb(board.rows);
    } else {
        static_cast<XsbBoard&>(board) = read_xsb_board(board.rows);
    }
    if (!board.entry.valid() || !board.outline.open()) {
        return board;
    }
    if (is_hexagonal(board.entry.grid)) {
        board.entry.problem = "the board is hexagonal (Hexoban), which is another game";
        board.entry.warnings.clear();
    } else if (odd == board.rows.end() && alphabet_ != &xsb_alphabet &&
               board.count(count_marks) + board.count("\t") == 0) {
        // Without walls around it, a blank margin is floor that the player can use.
        board.entry = entry_from_xsb(board.rows);
    }
    return board;
}

}  // namespace sokoscope::formats
