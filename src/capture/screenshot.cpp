#include "capture/screenshot.h"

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

// Each pixel becomes the mean of a square of `factor` a side. What is transparent shows grey.
Screenshot shrunk(const stbi_uc* rgba, int width, int height, int factor) {
    constexpr int grey = 128;
    Screenshot picture{.width = width / factor, .height = height / factor};
    picture.pixels.resize(static_cast<std::size_t>(picture.width) * picture.height);
    for (int index = 0; index < std::ssize(picture.pixels); ++index) {
        const int left = index % picture.width * factor;
        const int top = index / picture.width * factor;
        for (int channel = 0; channel < 3; ++channel) {
            int sum = 0;
            for (int y = top; y < top + factor; ++y) {
                for (int x = left; x < left + factor; ++x) {
                    const stbi_uc* pixel = &rgba[(static_cast<std::size_t>(y) * width + x) * 4];
                    sum += grey + (pixel[channel] - grey) * pixel[3] / 255;
                }
            }
            picture.pixels[index][channel] = static_cast<std::uint8_t>(sum / (factor * factor));
        }
    }
    return picture;
}

// Phones store a picture as the sensor lay, and say in EXIF's tag 0x112 how to turn it: 1 to 8.
std::size_t exif_orientation(std::string_view bytes) {
    const std::size_t start = bytes.substr(0, 1 << 16).find(std::string_view("Exif\0\0", 6));
    const std::string_view tiff = start == bytes.npos ? "" : bytes.substr(start + 6, 1 << 16);
    const auto number = [&](std::size_t at, std::size_t size) {
        std::size_t value = 0;
        for (std::size_t byte = 0; byte < size && at < tiff.size() && size <= tiff.size() - at;
             ++byte) {
            value = value << 8 |
                    static_cast<std::uint8_t>(tiff[at + (tiff[0] == 'I' ? size - 1 - byte : byte)]);
        }
        return value;
    };
    constexpr std::size_t entry_size = 12;
    const std::size_t directory = number(4, 4);
    for (std::size_t entry = 0; entry < number(directory, 2); ++entry) {
        if (const std::size_t at = directory + 2 + entry * entry_size; number(at, 2) == 0x112) {
            return number(at + 8, 2);
        }
    }
    return 1;
}

Screenshot upright(Screenshot stored, std::size_t orientation) {
    if (orientation < 2 || orientation > 8) {
        return stored;
    }
    const bool transposed = orientation >= 5;
    const bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
    const bool from_bottom =
        orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Screenshot turned{transposed ? stored.height : stored.width,
                      transposed ? stored.width : stored.height};
    for (int y = 0; y < turned.height; ++y) {
        for (int x = 0; x < turned.width; ++x) {
            const int across = transposed ? y : x;
            const int down = transposed ? x : y;
            turned.pixels.push_back(stored.at(from_right ? stored.width - 1 - across : across,
                                              from_bottom ? stored.height - 1 - down : down));
        }
    }
    return turned;
}

bool is_readable_format(std::string_view bytes) {
    // A text may well start with "BM", but has no zeros after it.
    const bool is_bmp =
        bytes.starts_with("BM") && bytes.size() > 17 && bytes[17] == '\0' && bytes[16] == '\0';
    return is_bmp || bytes.starts_with("\x89PNG\r\n") || bytes.starts_with("\xff\xd8\xff") ||
           bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a");
}

}  // namespace

bool starts_as_screenshot(std::string_view bytes) {
    const auto has = [&](std::size_t at, std::string_view mark) {
        return bytes.size() > at && bytes.substr(at).starts_with(mark);
    };
    return is_readable_format(bytes) || has(8, "WEBPVP8") || has(4, "ftypavif") ||
           has(4, "ftypheic");
}

Screenshot decode_screenshot(std::string_view bytes) {
    if (!is_readable_format(bytes)) {
        throw std::runtime_error("this picture cannot be read: save it as PNG, JPEG, BMP or GIF");
    }
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int size = static_cast<int>(std::min<std::size_t>(bytes.size(), INT_MAX));
    int width = 0;
    int height = 0;
    // The header first, so that a huge picture is refused before it takes any memory.
    if (stbi_info_from_memory(data, size, &width, &height, nullptr) == 0) {
        throw std::runtime_error("the picture is damaged, or far too large");
    }
    height = std::abs(height);  // A BMP that is stored from the top has a negative one.
    if (std::min(width, height) < shortest_side || std::max(width, height) > longest_side) {
        throw std::runtime_error(
            fmt::format("the picture is {} x {} pixels; the limit is {} to {} a side", width,
                        height, shortest_side, longest_side));
    }
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> rgba(
        stbi_load_from_memory(data, size, &width, &height, nullptr, 4), stbi_image_free);
    if (!rgba) {
        throw std::runtime_error("the picture is damaged");
    }
    const int factor = (std::max(width, height) - 1) / longest_kept_side + 1;
    return upright(shrunk(rgba.get(), width, height, factor), exif_orientation(bytes));
}

}  // namespace sokoscope::capture
