#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "journal/journal.h"
#include "render/board_scene.h"
#include "render/image.h"
#include "render/map/map_marks.h"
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

    // If a slide has a map, the map takes the place of the board, and the board moves to a corner.
    struct Map {
        Image image;
        MapMarks marks;  // In the image's pixels.
        std::string caption;
    };

    // What a slide of the strong solver adds: a feature space or else a second board beside the
    // first, and words below both.
    struct Companion {
        std::string words;
        BoardScene scene;
        std::optional<journal::Space> space;
    };

    BoardScene scene;
    std::string title;            // Above the board.
    std::vector<Figure> figures;  // Below it.
    int hundredths_of_a_second = 0;
    std::optional<Map> map;
    std::optional<Companion> companion;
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
        Rect map;  // Or the companion.
        Rect caption;
    };

    static Layout layout_for(const Slide& slide, int board_pixels);
    void paint_map(const Slide::Map& map);
    void paint_companion(const Slide::Companion& companion);
    void paint_space(const journal::Space& space);
    void paint_disc(Point centre, float radius, Colour colour);
    void paint_line(std::span<const Point> points, float width, Colour colour);

    const Theme& theme_;
    Layout layout_;
    Canvas canvas_;
    Stamps stamps_;
};

}  // namespace sokoscope
