#pragma once

#include "model/edit/editor.h"
#include "render/geometry.h"

namespace sokoscope::ui {

// The brushes, the size and the shape.
void draw_palette_panel(Rect area, Editor& editor);

// The title, the problems, whether the draft can be solved, and the ways to try it.
void draw_check_panel(Rect area, Editor& editor);

}  // namespace sokoscope::ui
