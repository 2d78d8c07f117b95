#pragma once

#include "model/edit/editor.h"
#include "render/geometry.h"

namespace sokoscope::ui {

// Rows of the innermost panel. The first is true when clicked, or when its number key is pressed;
// the second returns the length as the user leaves it.
bool draw_brush_row(Brush brush, bool chosen);
int draw_side_length(const char* name, int length);

// The brushes, the size and the shape.
void draw_palette_panel(Rect area, Editor& editor);

// The title, the problems, whether the draft can be solved, and the ways to try it.
void draw_check_panel(Rect area, Editor& editor);

}  // namespace sokoscope::ui
