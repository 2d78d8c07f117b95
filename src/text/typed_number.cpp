#include "text/typed_number.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "text/strings.h"

namespace sokoscope {
namespace {

// Such as "1,500" or "12 000 000".
bool is_grouped_by(std::string_view digits, char separator) {
    const std::vector<std::string_view> groups = split(digits, separator);
    const auto is_full = [](std::string_view group) {
        return group.size() == 3 && whole_number_in(group);
    };
    return groups.size() > 1 && groups[0].size() <= 3 &&
           whole_number_in(groups[0]).value_or(0) > 0 &&
           std::all_of(groups.begin() + 1, groups.end(), is_full);
}

}  // namespace

std::optional<double> typed_number(std::string_view text) {
    std::string digits(trimmed(lower_case(as_typed(text))));
    int exponent = digits.ends_with('k') ? 3 : digits.ends_with('m') ? 6 : 0;
    if (exponent > 0) {
        digits = trimmed(digits.substr(0, digits.size() - 1));
    }
    // In some countries "1.500" is one and a half, and in others fifteen hundred.
    if (is_grouped_by(digits, '.') && std::ranges::count(digits, '.') == 1) {
        return std::nullopt;
    }
    for (const char separator : {',', ' ', '\'', '.'}) {
        if (is_grouped_by(digits, separator)) {
            std::erase(digits, separator);
        }
    }
    if (const std::size_t point = digits.find_first_of(".,"); point != std::string::npos) {
        digits.erase(point, 1);
        exponent -= static_cast<int>(digits.size() - point);
    }
    const auto whole = whole_number_in(digits);
    if (!whole) {
        return std::nullopt;
    }
    // Dividing is exact where multiplying by 0.1 is not.
    const double power = std::pow(10.0, std::abs(exponent));
    return exponent < 0 ? static_cast<double>(*whole) / power : static_cast<double>(*whole) * power;
}

}  // namespace sokoscope
