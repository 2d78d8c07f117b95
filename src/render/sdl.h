#pragma once

#include <memory>

// NOLINTBEGIN(readability-identifier-naming): SDL's own names.
struct SDL_Renderer;
struct SDL_Surface;
struct SDL_Texture;
struct SDL_Window;
// NOLINTEND(readability-identifier-naming)

namespace sokoscope {

struct SdlDeleter {
    void operator()(SDL_Renderer* renderer) const;
    void operator()(SDL_Surface* surface) const;
    void operator()(SDL_Texture* texture) const;
    void operator()(SDL_Window* window) const;
};

template <typename Object>
using SdlPointer = std::unique_ptr<Object, SdlDeleter>;

// Throws std::runtime_error with SDL's own account of the last failure.
[[noreturn]] void throw_sdl_error();

// Takes ownership of what an SDL_Create function returned.
template <typename Object>
SdlPointer<Object> owned(Object* object) {
    if (object == nullptr) {
        throw_sdl_error();
    }
    return SdlPointer<Object>(object);
}

}  // namespace sokoscope
