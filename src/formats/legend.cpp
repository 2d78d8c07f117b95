#include "formats/legend.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "formats/alphabet.h"
#include "formats/error.h"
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
    const std::string_view bare = trimmed(typed);
    const auto named = std::ranges::find(symbol_names, bare, [](auto pair) { return pair.first; });
    return named != symbol_names.end() ? std::string(named->second)
           : bare.empty()              ? " "
                                       : as_typed(bare);
}

}  // namespace

std::optional<Role> role_in(const Legend& legend, std::string_view symbol) {
    const auto pair = std::ranges::find(legend, symbol, &Legend::value_type::first);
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
    for (const auto& [symbol, role] : formats::xsb_alphabet.as_legend()) {
        // Short rows and the margin around a board are blank in any alphabet.
        const bool is_free =
            symbol == " " || std::ranges::count(named, role, &Legend::value_type::second) == 0;
        if (is_free && !role_in(named, symbol)) {
            legend.emplace_back(symbol, role);
        }
    }
    return legend;
}

Legend LegendProposal::legend() const {
    Legend legend;
    for (std::size_t kind = 0; kind < symbols.size(); ++kind) {
        legend.emplace_back(symbols[kind], roles[kind]);
    }
    return legend;
}

Legend LegendProposal::rival_legend() const {
    return LegendProposal{.symbols = symbols, .roles = rival_roles}.legend();
}

}  // namespace sokoscope
