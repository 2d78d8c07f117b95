#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include <fmt/format.h>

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

// The parts of "a,b,c", without the spaces around them.
std::vector<std::string_view> parts_of(std::string_view text, char separator);

// The place of the text among choices such as "text|json|csv".
std::size_t choice_among(std::string_view text, std::string_view choices);

// How a link writes a value.
struct TextOf {
    template <typename Value>
    std::string operator()(const Value& value) const {
        if constexpr (requires { value.has_value(); }) {
            return value ? (*this)(*value) : "";
        } else if constexpr (requires { name_of(value); }) {
            return std::string(name_of(value));
        } else {
            return fmt::format("{}", value);
        }
    }
};

[[noreturn]] void refuse_value(std::string_view text, std::string_view expected);

template <typename Value>
Value or_refuse(std::optional<Value> value, std::string_view text, std::string_view expected) {
    if (!value) {
        refuse_value(text, expected);
    }
    return *value;
}

// The rest are parsers for option().

struct AsTyped {
    std::string operator()(std::string_view text) const { return std::string(text); }
};

template <typename Number>
auto numbers(Number least, std::type_identity_t<Number> most) {
    return [=](std::string_view text) {
        if constexpr (std::is_integral_v<Number>) {
            return static_cast<Number>(whole_number(text, least, most));
        } else {
            return decimal_number(text, least, most);
        }
    };
}

// The values of `Choice` count from 0 in the order of the choices.
template <typename Choice>
auto one_of(const std::string& choices) {
    return [=](std::string_view text) { return static_cast<Choice>(choice_among(text, choices)); };
}

// `parse` gives nothing for a text that is not as expected.
auto parsed_by(auto parse, const std::string& expected) {
    return [=](std::string_view text) { return or_refuse(parse(text), text, expected); };
}

}  // namespace sokoscope
