#include "formats/legend.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "formats/grids/sheet.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

// Symbols that are hard to see, or to quote in a shell.
constexpr auto symbol_names = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"space", " "}, {"comma", ","}, {"apostrophe", "'"}, {"tab", "\t"}});

Role typed_role(std::string_view typed) {
    std::string name = lower_case(trimmed(typed));
    std::ranges::replace(name, '_', '-');
    if (const auto role = role_named(name)) {
        return *role;
    }
    throw FormatError(
        fmt::format("\"{}\" is no role: there are wall, floor, box, goal, player, "
                    "box-on-goal and player-on-goal",
                    typed));
}

std::string symbol_in(std::string_view typed) {
    const std::string bare(trimmed(as_typed(typed)));
    const auto named = std::ranges::find(symbol_names, bare, [](auto pair) { return pair.first; });
    return named != symbol_names.end() ? std::string(named->second) : bare.empty() ? " " : bare;
}

}  // namespace

std::optional<Role> role_in(const Legend& legend, std::string_view symbol) {
    // An emoji may come with a mark of its style, and be the same square.
    const auto pair = std::ranges::find_if(legend, [&](const auto& named) {
        return named.first == symbol || (symbol.size() > 2 && formats::symbols_of(named.first) ==
                                                                  formats::symbols_of(symbol));
    });
    return pair == legend.end() ? std::nullopt : std::optional(pair->second);
}

Legend parse_legend(std::string_view text) {
    Legend legend;
    do {
        const std::size_t equals = text.find('=');
        if (equals == text.npos || equals + 1 == text.size()) {
            throw FormatError("expected auto, or roles with their symbols as in wall=X,box=*");
        }
        // The symbol may itself be a comma.
        const std::size_t end = std::min(text.find(',', equals + 2), text.size());
        const Role role = typed_role(text.substr(0, equals));
        std::string symbol = symbol_in(text.substr(equals + 1, end - equals - 1));
        if (symbol.size() > 1 && symbol.front() == ',') {
            throw FormatError(
                fmt::format("{} has no symbol: write space for a space", name_of(role)));
        }
        if (role_in(legend, symbol)) {
            throw FormatError(fmt::format("'{}' is given two roles", symbol));
        }
        legend.emplace_back(std::move(symbol), role);
        text.remove_prefix(std::min(end + 1, text.size()));
    } while (!text.empty());
    return legend;
}

std::string legend_text(Legend legend) {
    std::ranges::sort(legend, {},
                      [](const auto& pair) { return std::pair(pair.second, pair.first); });
    std::string text;
    for (const auto& [symbol, role] : legend) {
        const auto named =
            std::ranges::find(symbol_names, symbol, [](auto pair) { return pair.second; });
        if (symbol != " " || role != Role::floor || legend.size() == 1) {
            text += fmt::format("{}{}={}", text.empty() ? "" : ",", name_of(role),
                                named == symbol_names.end() ? symbol : named->first);
        }
    }
    return text;
}

Legend with_xsb_symbols(Legend legend) {
    const Legend named = legend;
    for (const auto& [symbol, role] : xsb_alphabet.as_legend()) {
        // Short rows and the margin around a board are blank in any alphabet.
        const bool is_free =
            symbol == " " || std::ranges::count(named, role, &Legend::value_type::second) == 0;
        if (is_free && !role_in(named, symbol)) {
            legend.emplace_back(symbol, role);
        }
    }
    return legend;
}

Legend Alphabet::as_legend() const {
    Legend legend;
    for (const Role role : all_roles) {
        for (const char symbol : of(role)) {
            legend.emplace_back(std::string(1, symbol), role);
        }
    }
    return legend;
}

std::string Alphabet::text_of(const Grid& grid) const {
    constexpr std::string_view in_order_of_roles = "# $.@*+";
    std::string text = grid.to_symbols();
    for (char& symbol : text) {
        symbol = symbol == '\n' ? symbol : symbols[in_order_of_roles.find(symbol)].at(0);
    }
    return text;
}

Legend LegendProposal::legend_with(const std::vector<Role>& chosen) const {
    Legend legend;
    for (std::size_t kind = 0; kind < symbols.size(); ++kind) {
        legend.emplace_back(symbols[kind], chosen[kind]);
    }
    return legend;
}

}  // namespace sokoscope
