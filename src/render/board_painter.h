#pragma once

#include "render/board_scene.h"
#include "render/stamps.h"
#include "render/theme.h"

namespace sokoscope {

// Paints every board: in the window, in thumbnails, and in PNG and GIF files. Small boards get less
// detail. Squares outside `visible` may be skipped.
void paint_board(Stamps& stamps, const BoardScene& scene, Placement placement, Rect visible,
                 const Theme& theme);

}  // namespace sokoscope
