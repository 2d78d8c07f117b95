#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "formats/grids/sheet.h"
#include "text/strings.h"

namespace sokoscope::formats {
namespace {

constexpr std::size_t most_bytes_with_a_key = 100'000;
constexpr std::size_t longest_line_of_a_key = 300;

// "boxOnGoal" becomes "box on goal".
std::string spaced_out(std::string_view name) {
    std::string spaced;
    for (char before = ' '; const char c : name) {
        spaced.append(std::exchange(before, c) >= 'a' && c >= 'A' && c <= 'Z' ? " " : "") += c;
    }
    return lower_case(spaced);
}

// A symbol, or words that speak of a role.
struct KeyItem {
    std::string text;
    bool is_symbol = false;
};

std::size_t length_of_token(std::string_view text) {
    const auto is_in_name = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
    if (is_in_name(text.front()) || (text.size() > 1 && text[0] == '-' && is_digit(text[1]))) {
        return std::find_if_not(text.begin() + 1, text.end(), is_in_name) - text.begin();
    }
    return is_ascii(text.front()) ? 1 : std::ranges::find_if(text, is_ascii) - text.begin();
}

std::vector<KeyItem> items_in(std::string_view text) {
    std::vector<KeyItem> items;
    while (!text.empty()) {
        const std::size_t close =
            is_one_of(text.front(), "'\"`") ? text.find(text[0], 2) : text.npos;
        if (close != text.npos && symbols_of(text.substr(1, close - 1)).size() == 1) {
            items.push_back({std::string(text.substr(1, close - 1)), true});
            text.remove_prefix(close + 1);
            continue;
        }
        const std::string token(text.substr(0, length_of_token(text)));
        text.remove_prefix(token.size());
        // A full stop or a dash between words is no symbol, unless it is the first thing.
        const bool is_mark = has_only(token, " \t=:,;|/>()[]{}'\"`") ||
                             (has_only(token, ".-") && !items.empty() && items.back().is_symbol);
        const bool is_role = role_spoken_of(token).has_value();
        if (is_role && !items.empty() && !items.back().is_symbol) {
            items.back().text += ' ' + token;
        } else if (is_role) {
            items.push_back({token});
        } else if (!is_mark && token != "a" &&
                   (symbols_of(token).size() == 1 || has_only(token, "-0123456789"))) {
            items.push_back({token, true});
        }
    }
    return items;
}

// Symbols and roles take turns, in either order. The mark of a comment may stand in front.
Legend claims_in(std::string_view line) {
    const std::vector<KeyItem> items = items_in(as_typed(line));
    Legend best;
    for (std::size_t first = 0; first < 2; ++first) {
        Legend claims;
        for (std::size_t at = first;
             at + 1 < items.size() && items[at].is_symbol == items[first].is_symbol &&
             items[at].is_symbol != items[at + 1].is_symbol;
             at += 2) {
            const bool leads = items[at].is_symbol;
            claims.emplace_back(items[leads ? at : at + 1].text,
                                role_spoken_of(items[leads ? at + 1 : at].text).value());
        }
        // In "# wall = 1" the mark is a comment's, and in "# wall" it is the symbol.
        const bool skips_mark = first == 1 && !items.empty() && has_only(items[0].text, "#*-");
        best = first == 0 || (skips_mark && claims.size() >= best.size()) ? claims : best;
    }
    return best;
}

bool is_key(const Legend& claims) {
    std::set<Role> roles;
    std::set<std::string> symbols;
    for (const auto& [symbol, role] : claims) {
        roles.insert(role);
        symbols.insert(symbol);
    }
    return roles.size() >= 3 && symbols.size() == std::set(claims.begin(), claims.end()).size();
}

}  // namespace

std::optional<Role> role_spoken_of(std::string_view name) {
    // In the order of Role.
    static const std::array words{
        words_of("wall brick mur pared muro wand 墙 壁 벽", " "),
        words_of(
            "floor empty space ground air none grass road sol vide suelo boden 空 地板 通道 路 床",
            " "),
        words_of("box crate barrel caisse caja kiste 箱 荷物 상자 박스", " "),
        words_of(
            "goal target dest destination storage spot cible meta ziel 目标 目的 终点 목적지 목표",
            " "),
        words_of("player man worker keeper hero pusher robot agent joueur jugador spieler 人 玩家 "
                 "플레이어",
                 " ")};
    const std::string spaced = spaced_out(name.size() < 3 ? "" : name);
    const std::vector<std::string_view> parts = words_of(spaced, " _.-:");
    const auto is_said = [&](std::string_view word) {
        return std::ranges::any_of(parts, [&](std::string_view part) {
            // The plural counts too. Chinese and Korean words are not parted by spaces.
            return is_ascii(word.front())
                       ? part.starts_with(word) && has_only(part.substr(word.size()), "es")
                       : part.find(word) != part.npos;
        });
    };
    const auto speaks_of = [&](Role role) {
        return !parts.empty() &&
               std::ranges::any_of(words[static_cast<std::size_t>(role)], is_said);
    };
    using enum Role;
    if (speaks_of(goal)) {
        return speaks_of(box) ? box_on_goal : speaks_of(player) ? player_on_goal : goal;
    }
    constexpr std::array others{player, box, wall, floor};
    const auto found = std::ranges::find_if(others, speaks_of);
    return found == others.end() ? std::nullopt : std::optional(*found);
}

Legend stated_key(std::string_view text) {
    Legend key;
    Legend claims;
    int last_line = 0;
    const auto end_claims = [&] {
        key = claims.size() > key.size() && is_key(claims) ? claims : key;
        claims.clear();
    };
    for (int number = 0;
         const std::string_view line : split(text.substr(0, most_bytes_with_a_key), '\n')) {
        ++number;
        const bool is_row = has_only(line, "# .$*@+-_0123456789,;SE");
        for (auto& claim :
             is_row || line.size() > longest_line_of_a_key ? Legend() : claims_in(line)) {
            if (number > std::exchange(last_line, number) + 3) {
                end_claims();
            }
            claims.push_back(std::move(claim));
        }
    }
    end_claims();
    return key;
}

}  // namespace sokoscope::formats
