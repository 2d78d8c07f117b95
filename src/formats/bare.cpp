#include "formats/bare.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "formats/error.h"
#include "formats/grids/sheet.h"
#include "formats/xsb_board.h"

namespace sokoscope {
namespace {

std::string bare_symbol(char in_xsb, const BareStyle& style) {
    const Role role =
        *std::ranges::find(all_roles, in_xsb, [](Role any) { return symbol_of(tile_of(any)); });
    const auto named = std::ranges::find(style.symbols, role, &Legend::value_type::second);
    std::string symbol = named != style.symbols.end() ? named->first : std::string(1, in_xsb);
    if (named == style.symbols.end() &&
        std::ranges::count(style.symbols, symbol, &Legend::value_type::first) > 0) {
        throw FormatError(
            fmt::format("the board needs a symbol for {0}, and '{1}' is taken: add "
                        "{0}=SYMBOL to --symbols",
                        name_of(role), symbol));
    }
    if (style.separator.empty() && formats::symbols_of(symbol).size() > 1) {
        throw FormatError(
            fmt::format("the symbol '{}' is a word, so it needs --separator", symbol));
    }
    return symbol;
}

}  // namespace

std::string bare_text(const Grid& grid, const BareStyle& style) {
    std::vector<std::string> rows = formats::enclosed_xsb_rows(grid);
    const std::size_t width = std::ranges::max(rows, {}, &std::string::size).size();
    std::string text;
    if (style.size_line != SizeLine::none) {
        const bool rows_first = style.size_line == SizeLine::rows_columns;
        text = fmt::format("{} {}\n", rows_first ? rows.size() : width,
                           rows_first ? width : rows.size());
    }
    for (std::string& row : rows) {
        row.resize(width, ' ');
        std::vector<std::string> squares;
        for (const char in_xsb : row) {
            squares.push_back(bare_symbol(in_xsb == '-' ? ' ' : in_xsb, style));
        }
        text += fmt::format("{}\n", fmt::join(squares, style.separator));
    }
    return text;
}

}  // namespace sokoscope
