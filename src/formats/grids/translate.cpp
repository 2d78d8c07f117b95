#include "formats/grids/translate.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "formats/limits.h"
#include "formats/xsb_board.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

using XsbSymbols = std::map<Symbol, char>;

XsbSymbols xsb_symbols_for(const Legend& legend, SymbolTable& table) {
    XsbSymbols symbols{{U' ', ' '}};
    for (const auto& [spelling, role] : legend) {
        // Unlike a space, this floor is never taken for indentation.
        const bool is_drawn_floor = role == Role::floor && spelling != " ";
        symbols[table.symbol_for(spelling)] = is_drawn_floor ? '-' : symbol_of(tile_of(role));
    }
    return symbols;
}

Entry translated(const SymbolGrid& grid, const XsbSymbols& symbols, const SymbolTable& table) {
    std::vector<Row> rows;
    for (const SymbolRow& row : grid.rows) {
        rows.push_back({"", row.line});
        for (const Symbol symbol : row.symbols) {
            const auto known = symbols.find(symbol);
            if (known == symbols.end()) {
                return invalid_entry(
                    fmt::format("the legend has no role for '{}'", table.spelling_of(symbol)),
                    row.line);
            }
            rows.back().symbols += known->second;
        }
    }
    // Without walls around it, a blank margin is floor that the player can use.
    const auto is_as_long = [&](const Row& row) {
        return row.symbols.size() == rows[0].symbols.size();
    };
    XsbBoard board = read_xsb_board(rows);
    if (board.outline.open() && std::ranges::all_of(rows, is_as_long)) {
        return entry_from(rows, xsb_alphabet);
    }
    return std::move(board.entry);
}

}  // namespace

std::vector<Entry> entries_with(const Legend& legend, const Sheet& sheet) {
    SymbolTable table = sheet.table;
    const XsbSymbols symbols = xsb_symbols_for(legend, table);
    EntryList entries;
    for (const SymbolGrid& grid : sheet.grids) {
        Entry entry = translated(grid, symbols, table);
        entry.title = grid.title;
        entry.source = {grid.first_line(), grid.last_line()};
        entries.add(std::move(entry));
    }
    return entries.take();
}

std::string in_xsb_symbols(std::string_view text, const Legend& legend) {
    SymbolTable table;
    XsbSymbols symbols = xsb_symbols_for(legend, table);
    for (const char mark : std::string_view("0123456789()|")) {
        symbols.emplace(mark, mark);
    }
    std::string xsb;
    for (const std::string_view line : split(text, '\n')) {
        const std::u32string row = characters_of(line);
        if (std::ranges::all_of(row, [&](Symbol symbol) { return symbols.contains(symbol); })) {
            for (const Symbol symbol : row) {
                xsb += symbols[symbol];
            }
        } else {
            xsb += line;
        }
        xsb += '\n';
    }
    return xsb;
}

}  // namespace sokoscope::formats
