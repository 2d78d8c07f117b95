#include "render/image.h"

#include <SDL_render.h>
#include <stb_image_write.h>

#include <stdexcept>

namespace sokoscope {

static_assert(sizeof(Colour) == 4, "pixels are handed to SDL and stb as RGBA bytes");

Image read_pixels(SDL_Renderer* renderer) {
    // sdl2-compat would apply these to the area that it reads, and read past the end.
    SDL_RenderSetScale(renderer, 1, 1);
    SDL_RenderSetViewport(renderer, nullptr);
    Image image;
    SDL_GetRendererOutputSize(renderer, &image.width, &image.height);
    image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
    if (SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGBA32, image.pixels.data(),
                             image.width * 4) != 0) {
        throw_sdl_error();
    }
    for (Colour& pixel : image.pixels) {
        pixel.alpha = 255;
    }
    return image;
}

Image halved(const Image& image) {
    Image half{image.width / 2, image.height / 2};
    half.pixels.reserve(image.pixels.size() / 4);
    const auto pair_at = [&](int x, int y) {
        return image.at(x, y).mixed(image.at(x + 1, y), 0.5F);
    };
    for (int y = 0; y < half.height; ++y) {
        for (int x = 0; x < half.width; ++x) {
            half.pixels.push_back(pair_at(2 * x, 2 * y).mixed(pair_at(2 * x, 2 * y + 1), 0.5F));
        }
    }
    return half;
}

SdlPointer<SDL_Texture> make_texture(SDL_Renderer* renderer, const Image& image) {
    auto texture = owned(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32,
                                           SDL_TEXTUREACCESS_STATIC, image.width, image.height));
    SDL_UpdateTexture(texture.get(), nullptr, image.pixels.data(), image.width * 4);
    SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_BLEND);
    return texture;
}

std::string encode_png(const Image& image) {
    std::string bytes;
    const auto append = [](void* target, void* data, int size) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
    };
    if (stbi_write_png_to_func(append, &bytes, image.width, image.height, 4, image.pixels.data(),
                               image.width * 4) == 0) {
        throw std::runtime_error("not enough memory to make the PNG");
    }
    return bytes;
}

Canvas::Canvas(int width, int height)
    : surface_(owned(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888))),
      renderer_(owned(SDL_CreateSoftwareRenderer(surface_.get()))) {}

void Canvas::clear(Colour colour) const {
    SDL_SetRenderDrawColor(renderer(), colour.red, colour.green, colour.blue, 255);
    SDL_RenderClear(renderer());
}

}  // namespace sokoscope
