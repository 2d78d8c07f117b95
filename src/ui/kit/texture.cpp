#include "ui/kit/texture.h"

#include <SDL_render.h>

#include "ui/kit/context.h"
#include "ui/kit/convert.h"

namespace sokoscope::ui {

Texture::Texture(const Image& image)
    : texture_(make_texture(context().renderer, image)),
      size_{static_cast<float>(image.width), static_cast<float>(image.height)},
      graphics_resets_(context().graphics_resets) {
    SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeLinear);
}

bool Texture::is_lost() const {
    return graphics_resets_ != context().graphics_resets;
}

void Texture::update(const Image& image) {
    if (!is_lost()) {
        SDL_UpdateTexture(texture_.get(), nullptr, image.pixels.data(), image.width * 4);
    }
}

void Texture::draw(Rect part, Rect area) const {
    if (is_lost()) {
        return;
    }
    const auto share_at = [&](Point pixel) {
        return ImVec2{std::clamp(pixel.x / size_.x, 0.0F, 1.0F),
                      std::clamp(pixel.y / size_.y, 0.0F, 1.0F)};
    };
    ImGui::GetWindowDrawList()->AddImage(im(texture_.get()), im(area.corner()),
                                         im(area.far_corner()), share_at(part.corner()),
                                         share_at(part.far_corner()));
}

}  // namespace sokoscope::ui
