#include "text/strings.h"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <functional>
#include <optional>

namespace sokoscope {
namespace {

constexpr bool is_white(char c) {
    return c == ' ' || c == '\t' || c == '\n';
}

// Tests a byte in constant time, however many members the set has.
class ByteSet {
public:
    explicit ByteSet(std::string_view members) {
        for (const unsigned char member : members) {
            is_member_[member] = true;
        }
    }
    bool operator()(unsigned char c) const { return is_member_[c]; }

private:
    std::array<bool, 256> is_member_{};
};

constexpr char lower_letter(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

std::optional<std::string> ascii_for(char32_t code) {
    if (code >= 0xFF01 && code <= 0xFF5E) {
        return std::string(1, static_cast<char>(code - 0xFF01 + '!'));
    }
    if (code >= 0x2000 && code <= 0x200A) {
        return " ";
    }
    switch (code) {
        case 0x00A0:
        case 0x202F:
        case 0x3000: return " ";
        case 0x00AD:
        case 0x200B:
        case 0x200E:
        case 0x200F:
        case 0x2060:
        case 0xFEFF: return "";
        case 0x2010:
        case 0x2011:
        case 0x2212:
        case 0x30FC: return "-";
        case 0x3002: return ".";
        case 0x2026: return "...";
        case 0xFFE5: return "$";  // What the dollar key gives in a Chinese input method.
        default: return std::nullopt;
    }
}

}  // namespace

bool has_any_of(std::string_view text, std::string_view set) {
    const ByteSet members(set);
    return std::any_of(text.begin(), text.end(), std::cref(members));
}

bool has_only(std::string_view text, std::string_view set) {
    // Most texts fail at once, before the set is worth making.
    if (!text.empty() && set.find(text.front()) == set.npos) {
        return false;
    }
    const ByteSet members(set);
    return std::all_of(text.begin(), text.end(), std::cref(members));
}

std::size_t count_of(std::string_view text, std::string_view set) {
    const ByteSet members(set);
    return std::count_if(text.begin(), text.end(), std::cref(members));
}

std::string_view trimmed_right(std::string_view text) {
    while (!text.empty() && is_white(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_white(text.front())) {
        text.remove_prefix(1);
    }
    return trimmed_right(text);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t end = text.find(separator); end != text.npos; end = text.find(separator)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::vector<std::string_view> words_of(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> words;
    for (std::size_t at = text.find_first_not_of(separators); at != text.npos;) {
        const std::size_t end = text.find_first_of(separators, at);
        words.push_back(text.substr(at, end - at));
        at = text.find_first_not_of(separators, end);
    }
    return words;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    std::transform(lower.begin(), lower.end(), lower.begin(), lower_letter);
    return lower;
}

bool starts_with_any_case(std::string_view text, std::string_view lower_case_prefix) {
    return text.size() >= lower_case_prefix.size() &&
           std::equal(lower_case_prefix.begin(), lower_case_prefix.end(), text.begin(),
                      [](char wanted, char c) { return wanted == lower_letter(c); });
}

std::string file_stem_for(std::string_view title) {
    std::string stem;
    for (const char letter : lower_case(title.substr(0, 40))) {
        if (is_letter(letter) || is_digit(letter)) {
            stem += letter;
        } else if (!stem.empty() && stem.back() != '-') {
            stem += '-';
        }
    }
    if (stem.ends_with('-')) {
        stem.pop_back();
    }
    return stem.empty() ? "level" : stem;
}

std::optional<std::uint64_t> whole_number_in(std::string_view text) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(number)
                                                                    : std::nullopt;
}

Character first_character(std::string_view text) {
    const std::string_view start = text.substr(0, is_ascii(text.front()) ? 1 : 4);
    auto next = start.begin();
    if (utf8::find_invalid(start.begin(), start.end()) == next) {
        return {};
    }
    const char32_t code = utf8::unchecked::next(next);
    return {code, static_cast<std::size_t>(next - start.begin()), false};
}

std::string as_typed(std::string_view text) {
    if (std::ranges::all_of(text, [](char c) { return is_ascii(c); })) {
        return std::string(text);
    }
    std::string typed;
    while (!text.empty()) {
        const Character character = first_character(text);
        if (const auto ascii = ascii_for(character.code)) {
            typed += *ascii;
        } else {
            typed += text.substr(0, character.bytes);
        }
        text.remove_prefix(character.bytes);
    }
    return typed;
}

std::string loosely_percent_decoded(std::string_view text) {
    std::string decoded;
    for (std::size_t at = 0; at < text.size(); ++at) {
        unsigned char byte = text[at];
        const std::string_view digits = text.substr(at + 1, 2);
        if (byte == '%' && digits.size() == 2 && has_only(digits, "0123456789abcdefABCDEF")) {
            byte = static_cast<unsigned char>(std::stoi(std::string(digits), nullptr, 16));
            at += 2;
        }
        decoded += static_cast<char>(byte);
    }
    return decoded;
}

std::string unknown_character(std::string_view text) {
    const auto [code, bytes, broken] = first_character(text);
    const auto number = static_cast<std::uint32_t>(code);
    if (broken || code < ' ' || (code >= 0x7F && code < 0xA0)) {
        return fmt::format("unknown character U+{:04X}", number);
    }
    if (bytes > 1) {
        return fmt::format("unknown character '{}' (U+{:04X})", text.substr(0, bytes), number);
    }
    return fmt::format("unknown character '{}'", text.front());
}

int LineCounter::line_at(std::size_t offset) {
    offset = std::min(offset, text_.size());
    const auto [from, to] = std::minmax(offset, offset_);
    const auto passed =
        static_cast<int>(std::count(text_.begin() + from, text_.begin() + to, '\n'));
    line_ += offset < offset_ ? -passed : passed;
    offset_ = offset;
    return line_;
}

}  // namespace sokoscope
