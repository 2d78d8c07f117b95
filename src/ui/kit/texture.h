#pragma once

#include "render/geometry.h"
#include "render/image.h"

namespace sokoscope::ui {

// An image that can be drawn. It must outlive the frame that draws it.
class Texture {
public:
    explicit Texture(const Image& image);

    // After a reset of the graphics card it draws nothing, and its owner must make another.
    bool is_lost() const;

    void update(const Image& image);  // Of the same size.

    // Stretches a part of the image, given in its own pixels, over the area.
    void draw(Rect part, Rect area) const;

private:
    SdlPointer<SDL_Texture> texture_;
    Point size_;
    int graphics_resets_;
};

}  // namespace sokoscope::ui
