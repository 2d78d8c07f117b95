#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "options/arguments.h"

// The values of options. Each function throws UsageError, saying what it expected.

namespace sokoscope {

std::uint64_t whole_number(std::string_view text, std::uint64_t least, std::uint64_t most);
int small_number(std::string_view text, int least, int most);
double decimal_number(std::string_view text, double least, double most);

// As programs print them: "1,2,4", "[1, 2, 4]", "1 2 4", or one to a line.
std::vector<std::uint64_t> whole_numbers(std::string_view text);

// "1280x720".
Size size_between(std::string_view text, int least, int most);

// The parts of "a,b,c", less the spaces around them.
std::vector<std::string_view> parts_of(std::string_view text, char separator);

// The place of the text among choices such as "text|json|csv".
std::size_t choice_among(std::string_view text, std::string_view choices);

template <typename Number>
std::string text_of(std::optional<Number> number) {
    return number ? std::to_string(*number) : "";
}

[[noreturn]] void refuse_value(std::string_view text, std::string_view expected);

template <typename Value>
Value or_refuse(std::optional<Value> value, std::string_view text, std::string_view expected) {
    if (!value) {
        refuse_value(text, expected);
    }
    return *value;
}

}  // namespace sokoscope
