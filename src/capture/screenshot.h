#pragma once

#include <array>
#include <cstdint>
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
int difference(Pixel a, Pixel b);

// Whether the bytes start as a picture does, even one of a format that cannot be read.
bool starts_as_screenshot(std::string_view bytes);

// From a PNG, JPEG, BMP or GIF, upright. One of more than 2,560 pixels a side comes back shrunk:
// that is still 20 pixels a tile on the largest board. Throws std::runtime_error with the cause.
Screenshot decode_screenshot(std::string_view bytes);

}  // namespace sokoscope::capture
