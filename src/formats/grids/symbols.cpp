#include "formats/grids/symbols.h"

#include <utf8.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "text/strings.h"

namespace sokoscope::formats {
namespace {

constexpr Symbol first_word = 0xF0000;
constexpr std::size_t most_words = 0x20000;

std::string utf8_of(Symbol symbol) {
    std::string text;
    utf8::unchecked::append(symbol, std::back_inserter(text));
    return text;
}

}  // namespace

std::string SymbolTable::character_for(std::string_view spelling) {
    if (const std::u32string symbols = symbols_of(spelling); symbols.size() <= 1) {
        return symbols.empty() ? " " : utf8_of(symbols.front());
    }
    if (!symbols_.contains(spelling) && words_.size() < most_words) {
        symbols_.emplace(spelling, static_cast<Symbol>(first_word + words_.size()));
        words_.emplace_back(spelling);
    }
    const auto known = symbols_.find(spelling);
    return utf8_of(known == symbols_.end() ? replacement_character : known->second);
}

std::string SymbolTable::spelling_of(Symbol symbol) const {
    const bool is_word = symbol >= first_word && symbol - first_word < words_.size();
    return is_word ? words_[symbol - first_word] : utf8_of(symbol);
}

std::u32string symbols_of(std::string_view text) {
    constexpr Symbol joiner = 0x200D;
    std::u32string symbols;
    symbols.reserve(text.size());
    for (Symbol previous = 0; !text.empty();) {
        const auto [code, bytes, broken] =
            is_ascii(text.front()) ? Character{static_cast<Symbol>(text.front()), 1, false}
                                   : first_character(text);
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
    const bool is_plain = std::ranges::all_of(text, [](char c) { return is_ascii(c); });
    return (is_plain ? text.size() : symbols_of(text).size()) - count_of(text, " \t");
}

bool is_prose(std::string_view line) {
    const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
    line = trimmed(line);
    for (std::size_t at = 2; at < line.size(); ++at) {
        const std::string_view three = line.substr(at - 2, 3);
        if (is_letter(three[0]) && is_small(three[1]) && is_small(three[2]) &&
            three[0] != three[1] && three[0] != three[2] && has_any_of(three, "aeiou")) {
            // The row may have its number in front.
            const Symbol last = symbols_of(line).back();
            const std::string_view rest =
                is_digit(line.front()) ? trimmed(line.substr(line.find(' ') + 1)) : line;
            return first_character(line).code != last && first_character(rest).code != last;
        }
    }
    return false;
}

}  // namespace sokoscope::formats
