#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "model/edit/reshape.h"
#include "ui/edit/panels.h"
#include "ui/kit/draw.h"
#include "ui/kit/field.h"
#include "ui/kit/panel.h"
#include "ui/kit/touch.h"
#include "ui/kit/widgets.h"

namespace sokoscope::ui {
namespace {

constexpr std::array<std::string_view, brush_count> brush_names{
    "Player", "Box", "Goal", "Wall", "Floor", "Player on goal", "Box on goal"};

void draw_brush_sample(Brush brush, Rect picture) {
    Grid sample(1, 1);
    sample.at(0, 0) = tile_of(brush);
    draw_board(scene_of(sample), picture);
    draw_outline(picture, theme().line, 0, px(1));
}

// The select tool has no use for a brush.
std::optional<Brush> brush_in_use(const Editor& editor) {
    return editor.toolbox.tool() == EditTool::select ? std::nullopt : std::optional(editor.brush);
}

void take_brush(Editor& editor, Brush brush) {
    editor.brush = brush;
    if (editor.toolbox.tool() == EditTool::select) {
        editor.toolbox.choose(EditTool::pen);
    }
}

void draw_size_controls(Draft& draft) {
    const int width = draw_side_length("Columns", draft.grid().width());
    const int height = draw_side_length("Rows", draft.grid().height());
    if (width != draft.grid().width() || height != draft.grid().height()) {
        draft.replace(resized(draft.grid(), width, height));
    }
}

void draw_move_controls(Editor& editor) {
    constexpr std::array<SDL_Keycode, 4> keys{SDLK_UP, SDLK_DOWN, SDLK_LEFT, SDLK_RIGHT};
    constexpr std::array<GridPoint, 4> steps{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    const bool selected = editor.toolbox.selection().has_value();
    Rect row = next_row(touchable(30));
    const Rect arrows = row.cut_right(4 * touchable(30) + px(12));
    draw_text(row, selected ? "Move selection" : "Move all");
    for (const Direction direction : all_directions) {
        const Key key = keys[index_of(direction)];
        if (button(arrows.column(index_of(direction), 4, px(4)), key_name(key),
                   {shift(key), fmt::format("Move {} {}", selected ? "the selection" : "everything",
                                            name_of(direction))})) {
            selected ? editor.toolbox.move_selection(steps[index_of(direction)])
                     : editor.draft.replace(shifted(editor.draft.grid(), direction));
        }
    }
}

void draw_shape_controls(Draft& draft) {
    const auto offer = [&](Rect area, std::string_view label, Action action,
                           Grid (*reshape)(const Grid&)) {
        if (button(area, label, action)) {
            draft.replace(reshape(draft.grid()));
        }
    };
    const Rect row = next_row(touchable(32), 0);
    offer(row.column(0, 4, px(6)), "Rotate", {SDLK_r, "Rotate clockwise"}, rotated_clockwise);
    offer(row.column(1, 4, px(6)), "Mirror", {SDLK_m, "Mirror left and right"},
          mirrored_left_right);
    offer(row.column(2, 4, px(6)), "Flip", {SDLK_f, "Mirror top and bottom"}, mirrored_top_bottom);
    offer(row.column(3, 4, px(6)), "Trim", {SDLK_t, "Trim the unused edges"}, cropped);
}

}  // namespace

bool draw_palette_row(std::string_view name, Key key, bool chosen, float height,
                      const std::function<void(Rect)>& draw_picture) {
    Rect row = next_row(height, px(1));
    const Touch pointer = touch(row, name);
    if (chosen || pointer.hovered) {
        draw_box(row, chosen ? theme().accent_soft : theme().raised, px(8));
    }
    row = row.inset(px(6), 0);
    const float side = std::min(height - px(8), px(36));
    draw_picture(row.cut_left(side, px(10)).centred(side, side));
    Rect cap = row.cut_right(px(26));
    key_cap(cap, key_name(key));
    draw_text(row, name, {chosen ? Font::strong : Font::body});
    return pointer.clicked;
}

bool draw_brush_row(Brush brush, bool chosen, float height) {
    const int index = static_cast<int>(brush);
    const bool clicked = draw_palette_row(brush_names[index], SDLK_1 + index, chosen, height,
                                          [&](Rect area) { draw_brush_sample(brush, area); });
    return shortcut({SDLK_1 + index, SDLK_KP_1 + index}, brush_names[index]) || clicked;
}

std::optional<Brush> draw_brush_strip(std::optional<Brush> chosen) {
    const Rect strip = next_row(px(60));
    std::optional<Brush> picked;
    for (int index = 0; index < brush_count; ++index) {
        const auto brush = static_cast<Brush>(index);
        Rect cell = strip.column(index, brush_count);
        if (button(cell, brush_names[index], {.key = SDLK_1 + index, .look = Look::bare})) {
            picked = brush;
        }
        if (brush == chosen) {
            draw_box(cell, theme().accent_soft, px(8));
        }
        // The picture shows the piece, so the label needs only the end of a long name.
        const std::string_view name = !brush_names[index].ends_with("on goal")
                                          ? brush_names[index]
                                          : fitting_label(cell.inset(-px(4)), "on goal", "+goal");
        draw_text(cell.cut_bottom(px(22)).inset(-px(2), 0), name,
                  {Font::small, brush == chosen ? theme().text : theme().muted, Align::centre});
        cell.cut_top(px(4));
        draw_brush_sample(brush, cell.centred(px(32), px(32)));
    }
    return picked;
}

void draw_paint_sheet(Rect area, Editor& editor) {
    const Panel panel("paint", area);
    if (const auto brush = draw_brush_strip(brush_in_use(editor))) {
        take_brush(editor, *brush);
    }
    draw_trial(editor);
}

int draw_side_length(const char* name, int length) {
    Rect row = next_row(touchable(30));
    const Rect more = row.cut_right(touchable(34), px(4));
    const Rect field = row.cut_right(touchable(30) + px(26), px(4));
    const Rect less = row.cut_right(touchable(34));
    draw_text(row, name);
    double wished = length;
    wished -= button(less, "−", {.enabled = length > 1}) ? 1 : 0;
    number_field(field, name, wished, {1, max_board_side});
    wished += button(more, "+", {.enabled = length < max_board_side}) ? 1 : 0;
    return wished == length ? length
                            : static_cast<int>(std::clamp<double>(wished, 1, max_board_side));
}

void draw_shape_rows(Editor& editor) {
    if (!compact()) {
        // These rows are at the bottom, so that they do not move when the list of problems changes.
        add_space(std::max(px(10), remaining_area().height - px(168)));
        heading("Size and shape");
    }
    draw_size_controls(editor.draft);
    draw_move_controls(editor);
    draw_shape_controls(editor.draft);
}

void draw_palette_panel(Rect area, Editor& editor) {
    const Panel panel("palette", area);
    const float for_rows = remaining_area().height - px(62);
    const float height =
        std::clamp(std::floor(for_rows / (edit_tool_count + brush_count)) - px(1), px(26), px(64));
    heading("Tool");
    draw_tool_rows(editor.toolbox, height);
    add_space(px(10));
    heading("Paint");
    for (int index = 0; index < brush_count; ++index) {
        const auto brush = static_cast<Brush>(index);
        if (draw_brush_row(brush, brush_in_use(editor) == brush, height)) {
            take_brush(editor, brush);
        }
    }
}

}  // namespace sokoscope::ui
