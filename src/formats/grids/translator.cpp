#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "formats/grids/boards.h"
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

// Unlike a space, the floor '-' is never taken for indentation.
char xsb_symbol_for(std::string_view spelling, const Legend& legend) {
    const std::optional<Role> role = role_in(legend, spelling);
    const char symbol = role ? symbol_of(tile_of(*role)) : no_role;
    return spelling != " " && symbol == ' ' ? '-' : symbol;
}

std::string without_role(const std::string& spelling, const Alphabet* alphabet) {
    return alphabet == nullptr || symbols_of(spelling).size() > 1
               ? fmt::format("the legend has no role for '{}'", spelling)
               : fmt::format("{} in the board ({})", unknown_character(spelling), alphabet->key);
}

}  // namespace

Translator::Translator(Legend named, const Alphabet* known)
    : legend(std::move(named)), alphabet(known) {
    for (std::size_t byte = 0; byte < 128; ++byte) {
        const std::string spelling(1, static_cast<char>(byte));
        const char symbol = xsb_symbol_for(spelling, legend);
        in_xsb[byte] = symbol == no_role && has_only(spelling, " \t") ? spelling[0] : symbol;
        players += is_one_of(symbol, "@+") ? spelling : "";
    }
}

std::vector<Row> Translator::translate(const SymbolGrid& grid, bool allows_counts) const {
    std::array symbols = in_xsb;
    std::ranges::transform(grid.words, symbols.begin() + 128,
                           [&](const std::string& word) { return xsb_symbol_for(word, legend); });
    std::vector<Row> rows = grid.rows;
    for (Row& row : rows) {
        const bool has_bar = symbols['|'] == no_role && row.symbols.find('|') != std::string::npos;
        const bool may_have_counts = allows_counts && (alphabet == &xsb_alphabet || has_bar) &&
                                     !has_only(row.symbols, "0123456789 ");
        for (char& square : row.symbols) {
            const char symbol = symbols[static_cast<unsigned char>(square)];
            const bool is_count =
                symbol == no_role && may_have_counts && is_one_of(square, count_marks);
            square = is_count ? square : symbol;
        }
    }
    return rows;
}

DrawnBoard Translator::board_of(const SymbolGrid& grid, bool is_contest_case) const {
    // If the top wall has no repeat count, a digit below it is no count either.
    const bool is_spelt_out = grid.rows.size() >= 3 &&
                              grid.rows[0].symbols.find("#####") != std::string::npos &&
                              !has_any_of(grid.rows[0].symbols, count_marks);
    DrawnBoard board{{}, translate(grid, !is_spelt_out && !is_contest_case), grid.place};
    std::vector<Row>& rows = board.rows;
    std::optional<Entry> fault;
    std::size_t width = 0;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        std::string& xsb = rows[y].symbols;
        if (const std::size_t x = xsb.find(no_role); x != xsb.npos && !fault) {
            fault = invalid_entry(without_role(grid.spelling_of(grid.rows[y].symbols[x]), alphabet),
                                  rows[y].line);
        }
        // Contest programs read a character at a time, so spaces mean nothing to them.
        if (is_contest_case) {
            std::erase_if(xsb, [](char c) { return is_one_of(c, " \t"); });
        }
        board.squares += count_of(xsb, "#@+$*.-?");
        board.unknown += fault ? count_of(xsb, "?") : 0;
        width = std::max(width, xsb.size());
    }
    const auto odd =
        std::ranges::find_if(rows, [&](const Row& row) { return row.width() != rows[0].width(); });
    if (rows.size() > 4 * max_board_side || (fault && width > 4 * max_board_side)) {
        board.entry = oversized_entry(width, rows.size(), rows.front().line);
    } else if (fault) {
        board.entry = std::move(*fault);
    } else if (odd != rows.end() && width <= max_grid_side &&
               (alphabet == &digit_alphabet ||
                (alphabet == &leetcode_alphabet && count_in(rows, " ") == 0))) {
        board.entry =
            invalid_entry(fmt::format("rows of unequal length: this one has {}, the first {}",
                                      odd->width(), rows[0].width()),
                          odd->line);
    } else if (is_contest_case) {
        board.entry = entry_from_xsb(rows);
    } else {
        static_cast<XsbBoard&>(board) = read_xsb_board(rows);
    }
    if (!board.entry.valid() || !board.outline.open()) {
        return board;
    }
    if (is_hexagonal(board.entry.grid)) {
        board.entry.problem = "the board is hexagonal (Hexoban), which is another game";
    } else if (odd == rows.end() && alphabet != &xsb_alphabet &&
               has_only(joined(rows), "#@+$*.- ")) {
        // Without walls around it, a blank margin is floor that the player can use.
        board.entry = entry_from_xsb(rows);
    }
    return board;
}

}  // namespace sokoscope::formats
