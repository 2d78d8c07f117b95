#include "core/words.h"

#include <fmt/format.h>

#include <cmath>

namespace sokoscope {
namespace {

// A number below ten gets one decimal. Larger numbers get none.
double rounded_for_reading(double value) {
    return value < 10 ? std::round(value * 10) / 10 : std::round(value);
}

}  // namespace

std::string with_commas(std::uint64_t number) {
    std::string digits = std::to_string(number);
    for (auto place = std::ssize(digits) - 3; place > 0; place -= 3) {
        digits.insert(place, 1, ',');
    }
    return digits;
}

std::string counted(std::uint64_t number, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", with_commas(number), number == 1 ? one : many);
}

std::string moves_and_pushes(std::uint64_t moves, std::uint64_t pushes, std::string_view joint) {
    return counted(moves, "move", "moves").append(joint) + counted(pushes, "push", "pushes");
}

std::string abbreviated(std::uint64_t number) {
    auto value = static_cast<double>(number);
    for (const std::string_view unit : {"", "k", "M", "G", "T"}) {
        if (rounded_for_reading(value) < 1000) {
            return fmt::format("{:g}{}", rounded_for_reading(value), unit);
        }
        value /= 1000;
    }
    return fmt::format("{:g}P", rounded_for_reading(value));
}

std::string byte_size(std::uint64_t bytes) {
    auto value = static_cast<double>(bytes);
    for (const std::string_view unit : {"B", "KiB", "MiB"}) {
        if (rounded_for_reading(value) < 1024) {
            return fmt::format("{:g} {}", rounded_for_reading(value), unit);
        }
        value /= 1024;
    }
    return fmt::format("{:g} GiB", rounded_for_reading(value));
}

}  // namespace sokoscope
