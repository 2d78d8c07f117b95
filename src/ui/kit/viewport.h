#pragma once

#include <optional>

#include "render/board_scene.h"

namespace sokoscope::ui {

// Zoom and pan over a board. It starts with the whole board fitted to the area.
class Viewport {
public:
    // On every frame, first. Another size of board starts afresh. Two fingers zoom and pan.
    void lay_out(Rect area, int columns, int rows);

    // Buttons for the zoom, cut from the right of a bar, and their keys. True if one was used.
    bool draw_buttons(Rect& bar);

    // The square under `anchor` stays there.
    void zoom_by(float steps, Point anchor);

    // On every frame: the board goes with the pointer while it is held.
    void drag(bool held, Point pointer);

    // Pans no further than it takes to have the square well in sight.
    void keep_in_sight(Point square);

    Placement placement() const;

    // The board in its place, with its rulers.
    void draw(BoardScene scene) const;

private:
    float tile() const;
    void keep_board_in_area();

    Rect area_;
    Point size_;    // In squares.
    Point centre_;  // The place on the board that is in the middle of the area.
    float fitted_tile_ = 1;
    float zoom_ = 1;
    std::optional<Point> held_at_;
};

}  // namespace sokoscope::ui
