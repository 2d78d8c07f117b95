#pragma once

#include "model/notices.h"
#include "render/geometry.h"

namespace sokoscope::ui {

// At the top of the area, over everything else. A click or Escape dismisses one.
void draw_notices(Notices& notices, Rect area);

}  // namespace sokoscope::ui
