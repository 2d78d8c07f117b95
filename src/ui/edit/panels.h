#pragma once

#include <optional>

#include "model/edit/editor.h"
#include "render/geometry.h"

namespace sokoscope::ui {

// Rows of the innermost panel. The first is true when clicked, or when its number key is pressed;
// the second returns the length as the user leaves it.
bool draw_brush_row(Brush brush, bool chosen);
int draw_side_length(const char* name, int length);

// All the brushes in one row. Returns the one that was tapped, or whose number key was pressed.
std::optional<Brush> draw_brush_strip(std::optional<Brush> chosen);

// Rows of the innermost panel: whether the draft can be solved, and the ways to try it.
void draw_trial(Editor& editor);

// For a compact window: the brushes and that trial.
void draw_paint_sheet(Rect area, Editor& editor);

// The brushes, unless the window is compact, the size and the shape.
void draw_palette_panel(Rect area, Editor& editor);

// The title, the problems, whether the draft can be solved, and the ways to try it.
void draw_check_panel(Rect area, Editor& editor);

}  // namespace sokoscope::ui
