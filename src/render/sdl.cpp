#include "render/sdl.h"

#include <SDL_render.h>

#include <stdexcept>

namespace sokoscope {

void SdlDeleter::operator()(SDL_Renderer* renderer) const {
    SDL_DestroyRenderer(renderer);
}

void SdlDeleter::operator()(SDL_Surface* surface) const {
    SDL_FreeSurface(surface);
}

void SdlDeleter::operator()(SDL_Texture* texture) const {
    SDL_DestroyTexture(texture);
}

void SdlDeleter::operator()(SDL_Window* window) const {
    SDL_DestroyWindow(window);
}

void throw_sdl_error() {
    throw std::runtime_error(SDL_GetError());
}

}  // namespace sokoscope
