#include "render/export/gif_writer.h"

#include <cgif.h>

#include <algorithm>
#include <bit>
#include <map>
#include <stdexcept>
#include <utility>

namespace sokoscope {
namespace {

int colour_distance(Colour a, Colour b) {
    const int red = a.red - b.red;
    const int green = a.green - b.green;
    const int blue = a.blue - b.blue;
    return red * red + green * green + blue * blue;
}

// A board has flat colours with soft edges between them. The flat colours are kept exactly. The
// rest of the palette goes to the commonest edge colours that are not too close to each other.
std::vector<Colour> palette_for(std::span<const Image> samples) {
    constexpr std::size_t most_colours = 127;  // One more index stands for "unchanged".
    constexpr std::size_t flat_colours = 24;
    constexpr int least_distance = 120;
    std::map<std::uint32_t, int> uses;
    for (const Image& image : samples) {
        for (const Colour pixel : image.pixels) {
            ++uses[std::bit_cast<std::uint32_t>(pixel)];
        }
    }
    std::vector<std::pair<std::uint32_t, int>> by_use(uses.begin(), uses.end());
    std::ranges::stable_sort(by_use, std::greater{}, &std::pair<std::uint32_t, int>::second);
    std::vector<Colour> palette;
    for (const auto& use : by_use) {
        const auto colour = std::bit_cast<Colour>(use.first);
        const auto is_near = [&](Colour kept) {
            return colour_distance(kept, colour) < least_distance;
        };
        if (palette.size() < flat_colours ||
            (palette.size() < most_colours && std::ranges::none_of(palette, is_near))) {
            palette.push_back(colour);
        }
    }
    return palette;
}

void check_gif(bool succeeded) {
    if (!succeeded) {
        throw std::runtime_error("not enough memory to make the GIF");
    }
}

}  // namespace

GifWriter::GifWriter(std::span<const Image> samples, bool animated)
    : palette_(palette_for(samples)) {
    std::vector<std::uint8_t> table;
    for (const Colour colour : palette_) {
        table.insert(table.end(), {colour.red, colour.green, colour.blue});
    }
    CGIF_Config config{};
    config.pGlobalPalette = table.data();
    config.numGlobalPaletteEntries = palette_.size();
    config.attrFlags = animated ? CGIF_ATTR_IS_ANIMATED : 0;
    config.width = samples.front().width;
    config.height = samples.front().height;
    config.pContext = &bytes_;
    config.pWriteFn = [](void* target, const std::uint8_t* data, std::size_t size) {
        static_cast<std::string*>(target)->append(reinterpret_cast<const char*>(data), size);
        return 0;
    };
    gif_ = cgif_newgif(&config);
    check_gif(gif_ != nullptr);
}

GifWriter::~GifWriter() {
    if (gif_ != nullptr) {
        cgif_close(gif_);
    }
}

void GifWriter::add(const Image& frame, int hundredths_of_a_second) {
    std::vector<std::uint8_t> indices(frame.pixels.size());
    for (std::size_t i = 0; i < indices.size(); ++i) {
        const bool same_as_last = i > 0 && frame.pixels[i] == frame.pixels[i - 1];
        indices[i] = same_as_last ? indices[i - 1] : palette_index(frame.pixels[i]);
    }
    CGIF_FrameConfig config{};
    config.pImageData = indices.data();
    config.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    config.delay = hundredths_of_a_second;
    check_gif(cgif_addframe(gif_, &config) == CGIF_OK);
}

std::string GifWriter::finish() {
    check_gif(cgif_close(std::exchange(gif_, nullptr)) == CGIF_OK);
    return std::move(bytes_);
}

std::uint8_t GifWriter::palette_index(Colour colour) {
    const auto [entry, is_new] = index_by_colour_.try_emplace(std::bit_cast<std::uint32_t>(colour));
    if (is_new) {
        const auto distance = [&](Colour kept) { return colour_distance(kept, colour); };
        entry->second = std::ranges::min_element(palette_, {}, distance) - palette_.begin();
    }
    return entry->second;
}

}  // namespace sokoscope
