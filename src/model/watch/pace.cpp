#include "model/watch/pace.h"

#include <algorithm>
#include <cmath>

namespace sokoscope {

void Pace::set_per_frame(double bound) {
    chosen_ = true;
    bound = std::clamp(bound, slowest, flat_out);
    per_frame_ =
        bound < 1 ? std::round(bound * frames_a_second) / frames_a_second : std::round(bound);
}

double Pace::share() const {
    return std::log(per_frame_ / slowest) / std::log(flat_out / slowest);
}

void Pace::set_share(double share) {
    const double bound = slowest * std::pow(flat_out / slowest, share);
    const double second_digit = std::pow(10, std::floor(std::log10(bound)) - 1);
    set_per_frame(std::round(bound / second_digit) * second_digit);
}

std::uint64_t Pace::allowance(double seconds, std::uint64_t expanded) {
    constexpr double first_a_second = 3;
    const double easing_in = (first_a_second + static_cast<double>(expanded)) / frames_a_second;
    const double bound = chosen_ ? per_frame_ : std::min(per_frame_, easing_in);
    if (bound >= 1) {
        return static_cast<std::uint64_t>(bound);
    }
    credit_ += bound * frames_a_second * seconds;
    const bool due = credit_ >= 1;
    credit_ = std::fmod(credit_, 1);
    return due ? 1 : 0;
}

}  // namespace sokoscope
