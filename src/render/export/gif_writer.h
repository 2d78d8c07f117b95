#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "render/image.h"

struct st_gif;

namespace sokoscope {

// A looping GIF in memory. All frames share one palette and hold only what changed, which is what
// keeps the file small. Throws std::runtime_error.
class GifWriter {
public:
    // The samples give the size and the colours; they are not frames.
    GifWriter(std::span<const Image> samples, bool animated);
    ~GifWriter();
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    void add(const Image& frame, int hundredths_of_a_second);
    std::string finish();

private:
    std::uint8_t palette_index(Colour colour);

    std::vector<Colour> palette_;
    std::unordered_map<std::uint32_t, std::uint8_t> index_by_colour_;
    std::string bytes_;
    st_gif* gif_ = nullptr;
};

}  // namespace sokoscope
