#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <string_view>
#include <vector>

namespace sokoscope::capture {

using Pixel = std::array<std::uint8_t, 3>;  // Red, green, blue.

struct Screenshot {
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;  // In reading order.

    const Pixel& at(int x, int y) const { return pixels[y * width + x]; }
};

// The largest difference in any one channel.
inline int difference(Pixel a, Pixel b) {
    return std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2])});
}

// Of two neighbours. A smaller step is the noise of a JPEG.
inline bool is_edge(Pixel a, Pixel b) {
    return difference(a, b) > 12;
}

// Whether the bytes start as a picture does, even one of a format that cannot be read.
bool starts_as_screenshot(std::string_view bytes);

// From a PNG, JPEG, BMP or GIF, upright. One of more than 2,560 pixels a side comes back shrunk:
// that is still 20 pixels a tile on the largest board. Throws std::runtime_error with the cause.
Screenshot decode_screenshot(std::string_view bytes);

}  // namespace sokoscope::capture
