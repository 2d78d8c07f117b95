#pragma once

#include "core/level.h"
#include "render/board_scene.h"

namespace sokoscope::ui {

// Draws a solution over a board that has been painted. Each run of pushes of one box is an arrow,
// and the arrows are numbered in order where there is room.
void draw_solution_lines(const Level& level, const Route& solution, Placement placement);

}  // namespace sokoscope::ui
