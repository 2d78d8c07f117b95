#pragma once

#include "render/board_scene.h"
#include "render/stamps.h"
#include "render/theme.h"

namespace sokoscope {

// The one painter of boards: for the window, thumbnails, PNG and GIF. Small boards get less
// detail. Squares outside `visible` may be skipped.
void paint_board(Stamps& stamps, const BoardScene& scene, Placement placement, Rect visible,
                 const Theme& theme);

}  // namespace sokoscope
