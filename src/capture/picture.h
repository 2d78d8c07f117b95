#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace sokoscope::capture {

using Pixel = std::array<std::uint8_t, 3>;  // Red, green, blue.

struct Picture {
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;  // In reading order.

    const Pixel& at(int x, int y) const { return pixels[y * width + x]; }
};

// The largest difference in any one channel.
int difference(Pixel a, Pixel b);

// Whether the bytes start as a PNG or a JPEG does.
bool is_picture(std::string_view bytes);

// A picture of more than 2,560 pixels a side comes back shrunk: that is still 20 pixels a tile on
// the largest board. Throws std::runtime_error with the cause.
Picture decode_picture(std::string_view bytes);

}  // namespace sokoscope::capture
