#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "model/edit/editor.h"
#include "ui/kit/keys.h"
#include "ui/kit/style.h"

namespace sokoscope::ui {

// Rows of the innermost panel. The first is true when clicked, or when its number key is pressed;
// the second returns the length as the user leaves it.
bool draw_brush_row(Brush brush, bool chosen, float height = px(38));
int draw_side_length(const char* name, int length);

// A picture, a name and its key. True when clicked.
bool draw_palette_row(std::string_view name, Key key, bool chosen, float height,
                      const std::function<void(Rect)>& draw_picture);

// The tools, a row each, or as pictures cut from the left of a bar.
void draw_tool_rows(Toolbox& toolbox, float height);
void draw_tool_strip(Rect& bar, Toolbox& toolbox);
std::string how_to_use(const Toolbox& toolbox);

// All the brushes in one row. Returns the one that was tapped, or whose number key was pressed.
std::optional<Brush> draw_brush_strip(std::optional<Brush> chosen);

// Rows of the innermost panel: whether the draft can be solved, and the ways to try it.
void draw_trial(Editor& editor);

// A phone's sheet with the brushes and those rows.
void draw_paint_sheet(Rect area, Editor& editor);

// Rows of the innermost panel: the size and the shape. In a wide window they stand at its foot.
void draw_shape_rows(Editor& editor);

// The tools and the brushes.
void draw_palette_panel(Rect area, Editor& editor);

// The title, the problems, whether the draft can be solved, and the ways to try it.
void draw_check_rows(Editor& editor);

}  // namespace sokoscope::ui
