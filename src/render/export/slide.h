#pragma once

#include <string>
#include <vector>

#include "render/board_scene.h"
#include "render/image.h"
#include "render/stamps.h"
#include "render/theme.h"

namespace sokoscope {

// One exported picture, or one frame of an animation. The text is ASCII.
struct Slide {
    struct Figure {
        std::string name;
        std::string value;
        Colour colour;
    };

    BoardScene scene;
    std::string title;            // Above the board.
    std::vector<Figure> figures;  // Below it.
    int hundredths_of_a_second = 0;
};

// Paints slides that are laid out like the first.
class SlidePainter {
public:
    // The board's longer side gets about `board_pixels`.
    SlidePainter(const Slide& first, int board_pixels, const Theme& theme);

    Image paint(const Slide& slide);

private:
    struct Layout {
        Rect whole;
        Rect title;
        Placement board;
        Rect figures;
    };

    static Layout layout_for(const Slide& slide, int board_pixels);

    const Theme& theme_;
    Layout layout_;
    Canvas canvas_;
    Stamps stamps_;
};

}  // namespace sokoscope
