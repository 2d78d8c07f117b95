#pragma once

#include "capture/lattice.h"
#include "ui/kit/texture.h"

namespace sokoscope::ui {

// In the picture's own pixels.
Rect rect_of(const capture::Lattice& lattice);
Rect rect_of(const capture::Lattice& lattice, int tile);

// A part of the screenshot in an area of the window: fitted to it at first, then zoomed and panned.
class ScreenshotView {
public:
    // On every frame, first.
    void draw(const Texture& texture, Rect part, Rect area);

    // Cut from the right of a bar.
    void draw_buttons(Rect& bar);
    void zoom_by(float factor, Point anchor);
    void pan_by(Point pixels) { offset_ = offset_ + pixels; }

    Rect on_screen(Rect part) const;
    Point in_picture(Point pixel) const;

private:
    Rect area_;
    float zoom_ = 1;
    Point offset_;  // Of the part's centre from the area's.
    float scale_ = 1;
    Point origin_;  // Where the picture's top left corner would be.
};

}  // namespace sokoscope::ui
