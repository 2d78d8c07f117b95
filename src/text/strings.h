#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Small helpers for UTF-8 text. None depends on the locale.
namespace sokoscope {

inline constexpr char32_t replacement_character = 0xFFFD;
inline constexpr std::string_view replacement_text = "\xEF\xBF\xBD";

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

constexpr bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

constexpr bool is_ascii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}

constexpr bool is_one_of(char c, std::string_view set) {
    for (const char member : set) {
        if (member == c) {
            return true;
        }
    }
    return false;
}

bool has_any_of(std::string_view text, std::string_view set);
bool has_only(std::string_view text, std::string_view set);
std::size_t count_of(std::string_view text, std::string_view set);

std::string_view trimmed(std::string_view text);
std::string_view trimmed_right(std::string_view text);

// The pieces between the separators, including empty ones.
std::vector<std::string_view> split(std::string_view text, char separator);

// The pieces between any of the separators, without the empty ones.
std::vector<std::string_view> words_of(std::string_view text, std::string_view separators);

std::string lower_case(std::string_view text);
bool starts_with_any_case(std::string_view text, std::string_view lower_case_prefix);

// Makes a name for a file of a title: "Seven boxes" gives "seven-boxes".
std::string file_stem_for(std::string_view title);

// Returns nothing unless the text is all digits and the number fits.
std::optional<std::uint64_t> whole_number_in(std::string_view text);

// The first character of a text, which must not be empty. A byte that is not valid UTF-8 counts as
// one broken character.
struct Character {
    char32_t code = replacement_character;
    std::size_t bytes = 1;
    bool broken = true;
};
Character first_character(std::string_view text);

// Input methods, word processors and web pages replace some ASCII with characters that look alike,
// such as full-width forms and no-break spaces. This changes them back, and drops invisible marks.
std::string as_typed(std::string_view text);

// Turns "%20" into a space, and so on. A stray '%' is left as it is.
std::string loosely_percent_decoded(std::string_view text);

// For messages: "unknown character '&'", of the first character of the text.
std::string unknown_character(std::string_view text);

// Turns offsets into line numbers. It is quick for nearby offsets, since it counts from the last
// one.
class LineCounter {
public:
    explicit LineCounter(std::string_view text) : text_(text) {}
    int line_at(std::size_t offset);

private:
    std::string_view text_;
    std::size_t offset_ = 0;
    int line_ = 1;
};

}  // namespace sokoscope
