#pragma once

#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "render/geometry.h"
#include "render/shapes.h"

namespace sokoscope {

// Draws rectangles, shapes and lettering through an SDL renderer, which must outlive it.
// Shapes and lettering are made at their exact size, once, and kept as textures.
class Stamps {
public:
    explicit Stamps(SDL_Renderer* renderer) : renderer_(renderer) {}

    void fill(Rect area, Colour colour);
    void shape(Shape shape, Rect square, Colour colour);

    // ASCII text, centred in the area and shrunk to its width if need be.
    void lettering(std::string_view text, Rect area, float size, Colour colour);

private:
    struct Stamp {
        SdlPointer<SDL_Texture> texture;
        int width = 0;
        int height = 0;
    };

    Stamp make_stamp(const Image& image);
    const Stamp& lettering_stamp(std::string_view text, int size);
    void press(const Stamp& stamp, Rect area, Colour colour);
    void forget_if_full();

    SDL_Renderer* renderer_;
    std::map<std::pair<Shape, int>, Stamp> shapes_;
    std::map<std::pair<std::string, int>, Stamp> letterings_;
    std::size_t bytes_kept_ = 0;
};

}  // namespace sokoscope
