#include "options/values.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "core/words.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

std::optional<std::uint64_t> number_within(std::string_view text, std::uint64_t least,
                                           std::uint64_t most) {
    const std::optional<std::uint64_t> number = whole_number_in(text);
    return number && *number >= least && *number <= most ? number : std::nullopt;
}

}  // namespace

void refuse_value(std::string_view text, std::string_view expected) {
    throw UsageError(fmt::format("expected {}, not \"{:.60}\"", expected, text));
}

std::uint64_t whole_number(std::string_view text, std::uint64_t least, std::uint64_t most) {
    const std::string end = most == UINT64_MAX ? "up" : "to " + with_commas(most);
    return or_refuse(number_within(text, least, most), text,
                     fmt::format("a whole number from {} {}", least, end));
}

int small_number(std::string_view text, int least, int most) {
    return static_cast<int>(whole_number(text, least, most));
}

std::vector<std::uint64_t> whole_numbers(std::string_view text) {
    std::string list = as_typed(text);
    std::ranges::replace(list, ';', ',');
    std::ranges::replace_if(list, [](char c) { return is_one_of(c, "[](){}\t\r\n"); }, ' ');
    std::string_view rest = trimmed(list);
    rest.remove_suffix(rest.ends_with(',') ? 1 : 0);
    const std::vector<std::string_view> parts = parts_of(rest, ',');
    std::vector<std::uint64_t> numbers;
    for (const std::string_view part : parts) {
        // In "512 1,024" the comma may separate two numbers, or the thousands of one.
        if (parts.size() > 1 && has_any_of(part, " ")) {
            refuse_value(text, "numbers parted either by commas or by spaces");
        }
        for (const std::string_view word : split(part, ' ')) {
            if (!word.empty() || part.empty()) {
                numbers.push_back(whole_number(word, 0, UINT64_MAX));
            }
        }
    }
    return numbers;
}

double decimal_number(std::string_view text, double least, double most) {
    const std::string terminated(text);
    char* end = nullptr;
    const double number = std::strtod(terminated.c_str(), &end);
    const bool in_range = number >= least && number <= most;
    if (text.empty() || *end != '\0' || !in_range) {
        refuse_value(text, fmt::format("a number from {} to {}", least, most));
    }
    return number;
}

Size size_between(std::string_view text, int least, int most) {
    const std::vector<std::string_view> sides = parts_of(text, 'x');
    const auto width = number_within(sides.front(), least, most);
    const auto height = number_within(sides.back(), least, most);
    if (sides.size() != 2 || !width || !height) {
        refuse_value(text, fmt::format("WIDTHxHEIGHT, each from {} to {}", least, most));
    }
    return {static_cast<int>(*width), static_cast<int>(*height)};
}

std::vector<std::string_view> parts_of(std::string_view text, char separator) {
    std::vector<std::string_view> parts = split(text, separator);
    std::ranges::transform(parts, parts.begin(), trimmed);
    return parts;
}

std::size_t choice_among(std::string_view text, std::string_view choices) {
    const std::vector<std::string_view> names = parts_of(choices, '|');
    const auto found = std::ranges::find(names, text);
    if (found == names.end()) {
        refuse_value(text, choices);
    }
    return found - names.begin();
}

}  // namespace sokoscope
