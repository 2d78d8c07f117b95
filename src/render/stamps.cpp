#include "render/stamps.h"

#include <SDL_render.h>

#include <cmath>

namespace sokoscope {
namespace {

int nearest_pixel(float coordinate) {
    return static_cast<int>(std::lround(coordinate));
}

}  // namespace

void Stamps::fill(Rect area, Colour colour) {
    // The edges are rounded rather than the size, so that no gaps appear between neighbours.
    const int left = nearest_pixel(area.x);
    const int top = nearest_pixel(area.y);
    const SDL_Rect pixels{left, top, std::max(1, nearest_pixel(area.right()) - left),
                          std::max(1, nearest_pixel(area.bottom()) - top)};
    SDL_SetRenderDrawBlendMode(renderer_,
                               colour.alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer_, colour.red, colour.green, colour.blue, colour.alpha);
    SDL_RenderFillRect(renderer_, &pixels);
}

void Stamps::shape(Shape shape, Rect square, Colour colour) {
    forget_if_full();
    const int side = std::max(1, nearest_pixel(square.width));
    Stamp& stamp = shapes_[{shape, side}];
    if (!stamp.texture) {
        stamp = make_stamp(draw_shape(shape, side));
    }
    press(stamp, square, colour);
}

void Stamps::lettering(std::string_view text, Rect area, float size, Colour colour) {
    constexpr float smallest_legible = 6;
    forget_if_full();
    const auto width = static_cast<float>(lettering_stamp(text, static_cast<int>(size)).width);
    if (width > area.width) {
        size *= area.width / width;
    }
    if (size >= smallest_legible && width > 0) {
        press(lettering_stamp(text, static_cast<int>(size)), area, colour);
    }
}

const Stamps::Stamp& Stamps::lettering_stamp(std::string_view text, int size) {
    const auto [entry, is_new] = letterings_.try_emplace({std::string(text), size});
    if (is_new) {
        entry->second = make_stamp(draw_lettering(text, size));
    }
    return entry->second;
}

Stamps::Stamp Stamps::make_stamp(const Image& image) {
    constexpr std::size_t overhead = 2048;
    bytes_kept_ += image.pixels.size() * sizeof(Colour) + overhead;
    if (image.pixels.empty()) {
        return {};
    }
    return {make_texture(renderer_, image), image.width, image.height};
}

void Stamps::press(const Stamp& stamp, Rect area, Colour colour) {
    const Rect place =
        area.centred(static_cast<float>(stamp.width), static_cast<float>(stamp.height));
    const SDL_Rect pixels{nearest_pixel(place.x), nearest_pixel(place.y), stamp.width,
                          stamp.height};
    SDL_SetTextureColorMod(stamp.texture.get(), colour.red, colour.green, colour.blue);
    SDL_SetTextureAlphaMod(stamp.texture.get(), colour.alpha);
    SDL_RenderCopy(renderer_, stamp.texture.get(), nullptr, &pixels);
}

// Changing numbers and window sizes keep asking for new stamps, so the cache must be emptied at
// times.
void Stamps::forget_if_full() {
    constexpr std::size_t most_bytes = std::size_t{16} << 20;
    if (bytes_kept_ > most_bytes) {
        shapes_.clear();
        letterings_.clear();
        bytes_kept_ = 0;
    }
}

}  // namespace sokoscope
