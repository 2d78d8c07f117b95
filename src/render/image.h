#pragma once

#include <string>
#include <vector>

#include "render/colour.h"
#include "render/sdl.h"

namespace sokoscope {

struct Image {
    int width = 0;
    int height = 0;
    std::vector<Colour> pixels;  // Row by row.

    Colour at(int x, int y) const { return pixels[y * width + x]; }
};

// What has been drawn so far.
Image read_pixels(SDL_Renderer* renderer);

// Halves the width and the height, by averaging each square of four pixels.
Image halved(const Image& image);

SdlPointer<SDL_Texture> make_texture(SDL_Renderer* renderer, const Image& image);

// The bytes of a PNG file.
std::string encode_png(const Image& image);

// A renderer that draws into memory and needs no display. Each thread may have its own.
class Canvas {
public:
    Canvas(int width, int height);

    SDL_Renderer* renderer() const { return renderer_.get(); }
    void clear(Colour colour) const;
    Image image() const { return read_pixels(renderer()); }

private:
    SdlPointer<SDL_Surface> surface_;
    SdlPointer<SDL_Renderer> renderer_;
};

}  // namespace sokoscope
