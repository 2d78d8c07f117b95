#pragma once

#include <optional>

#include "model/play/play.h"
#include "ui/kit/touch.h"
#include "ui/kit/viewport.h"

namespace sokoscope::ui {

// The board of Play mode with its caption, and all that the mouse and fingers do there.
class PlayBoard {
public:
    void draw(Rect area, Play& play);

private:
    std::optional<Cell> cell_under(const Touch& pointer, const Board& board) const;
    void obey_mouse(const Touch& pointer, Play& play);

    Viewport viewport_;
    Point player_in_sight_;
    std::optional<Point> hint_in_sight_;
    bool swiping_ = false;  // A finger is dragging, and it did not start on a box.
    float wheel_turn_ = 0;  // Touch pads send fractions of a notch.
};

}  // namespace sokoscope::ui
