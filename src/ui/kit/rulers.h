#pragma once

#include "render/board_scene.h"

namespace sokoscope::ui {

// Row and column numbers beside a board. These do nothing unless the user has turned them on.

// What is left of the area for the board.
Rect inside_rulers(Rect area);

// They keep to the edges of `inside` when the board is larger.
void draw_rulers(Placement placement, int columns, int rows, Rect inside);

// As draw_board().
Placement draw_board_with_rulers(BoardScene scene, Rect area);

}  // namespace sokoscope::ui
