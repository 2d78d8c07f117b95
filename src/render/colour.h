#pragma once

#include <cstdint>

namespace sokoscope {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    constexpr Colour faded(float opacity) const {
        return {red, green, blue, static_cast<std::uint8_t>(static_cast<float>(alpha) * opacity)};
    }

    // A share of 0 gives this colour, and 1 the other.
    constexpr Colour mixed(Colour other, float share) const {
        const auto mix = [&](float from, float to) {
            return static_cast<std::uint8_t>(from + (to - from) * share);
        };
        return {mix(red, other.red), mix(green, other.green), mix(blue, other.blue),
                mix(alpha, other.alpha)};
    }

    bool operator==(const Colour&) const = default;
};

inline constexpr Colour black{0, 0, 0};
inline constexpr Colour white{255, 255, 255};

}  // namespace sokoscope
