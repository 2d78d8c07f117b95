#pragma once

#include <imgui.h>

#include "render/colour.h"
#include "render/geometry.h"
#include "render/sdl.h"

namespace sokoscope::ui {

inline ImVec2 im(Point point) {
    return {point.x, point.y};
}

inline ImU32 im(Colour colour) {
    return IM_COL32(colour.red, colour.green, colour.blue, colour.alpha);
}

// ImTextureID is a pointer in some versions and a number in others; this cast suits both.
inline ImTextureID im(SDL_Texture* texture) {
    return reinterpret_cast<ImTextureID>(texture);
}

inline Point point_of(ImVec2 vector) {
    return {vector.x, vector.y};
}

}  // namespace sokoscope::ui
