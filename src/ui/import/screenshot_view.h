#pragma once

#include "capture/lattice.h"
#include "ui/kit/texture.h"

namespace sokoscope::ui {

// In the picture's own pixels.
Rect rect_of(const capture::Lattice& lattice);
Rect rect_of(const capture::Lattice& lattice, int tile);

// A part of the screenshot, drawn as large as fits an area of the window.
class ScreenshotView {
public:
    ScreenshotView(const Texture& texture, Rect part, Rect area);

    Rect on_screen(Rect part) const;
    Point in_picture(Point pixel) const;

private:
    float zoom_;
    Point origin_;  // Where the picture's top left corner would be.
};

}  // namespace sokoscope::ui
