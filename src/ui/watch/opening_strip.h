#pragma once

#include "model/workspace.h"
#include "render/geometry.h"

namespace sokoscope::ui {

// If the search starts in the middle of a game, this says so and offers the level's start. It cuts
// its room from the top of the area.
void draw_opening_strip(const Route& opening, Workspace& workspace, Rect& area);

}  // namespace sokoscope::ui
