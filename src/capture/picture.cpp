#include "capture/picture.h"

#include <fmt/format.h>
#include <stb_image.h>

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <memory>
#include <stdexcept>

namespace sokoscope::capture {
namespace {

constexpr int longest_kept_side = 2560;
constexpr int shortest_side = 16;
constexpr int longest_side = 8192;

// Each pixel becomes the mean of a square of `factor` a side.
Picture shrunk(const stbi_uc* rgb, int width, int height, int factor) {
    Picture picture{.width = width / factor, .height = height / factor};
    picture.pixels.resize(static_cast<std::size_t>(picture.width) * picture.height);
    for (int index = 0; index < std::ssize(picture.pixels); ++index) {
        const int left = index % picture.width * factor;
        const int top = index / picture.width * factor;
        for (int channel = 0; channel < 3; ++channel) {
            int sum = 0;
            for (int y = top; y < top + factor; ++y) {
                for (int x = left; x < left + factor; ++x) {
                    sum += rgb[(y * width + x) * 3 + channel];
                }
            }
            picture.pixels[index][channel] = static_cast<std::uint8_t>(sum / (factor * factor));
        }
    }
    return picture;
}

}  // namespace

int difference(Pixel a, Pixel b) {
    return std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2])});
}

bool is_picture(std::string_view bytes) {
    return bytes.starts_with("\x89PNG\r\n") || bytes.starts_with("\xff\xd8\xff");
}

Picture decode_picture(std::string_view bytes) {
    if (!is_picture(bytes)) {
        throw std::runtime_error("this is not a PNG or JPEG picture");
    }
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int size = static_cast<int>(std::min<std::size_t>(bytes.size(), INT_MAX));
    int width = 0;
    int height = 0;
    // The header first, so that a huge picture is refused before it takes any memory.
    if (stbi_info_from_memory(data, size, &width, &height, nullptr) == 0) {
        throw std::runtime_error("the picture is damaged, or far too large");
    }
    if (std::min(width, height) < shortest_side || std::max(width, height) > longest_side) {
        throw std::runtime_error(
            fmt::format("the picture is {} x {} pixels; the limit is {} to {} a side", width,
                        height, shortest_side, longest_side));
    }
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> rgb(
        stbi_load_from_memory(data, size, &width, &height, nullptr, 3), stbi_image_free);
    if (!rgb) {
        throw std::runtime_error("the picture is damaged");
    }
    return shrunk(rgb.get(), width, height, (std::max(width, height) - 1) / longest_kept_side + 1);
}

}  // namespace sokoscope::capture
