#include <array>

#include "ui/desktop.h"
#include "ui/edit/panels.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/widgets.h"

namespace sokoscope::ui {
namespace {

struct ToolFace {
    EditTool tool;
    std::string_view name;
    Key key;
    std::string_view by_mouse;
    std::string_view by_finger;
};

constexpr std::array<ToolFace, edit_tool_count> tool_faces{
    {{EditTool::pen, "Draw", SDLK_d, "Drag to paint; the right button erases",
      "Tap or drag to paint"},
     {EditTool::rectangle, "Rectangle", SDLK_u, "Drag from corner to corner; walls make a room",
      "Drag a rectangle"},
     {EditTool::fill, "Fill", SDLK_g, "Click to fill the squares that look alike", "Tap to fill"},
     {EditTool::select, "Select", SDLK_s, "Drag around what you want to move", "Drag to select"}}};

void draw_tool_icon(EditTool tool, Rect area, Colour colour) {
    const Rect icon = area.centred(px(20), px(20));
    const auto at = [&](float x, float y) {
        return Point{icon.x + icon.width * x, icon.y + icon.height * y};
    };
    switch (tool) {
        case EditTool::pen:
            draw_curve(std::array{at(0, 1), at(0.06F, 0.7F), at(0.76F, 0), at(1, 0.24F),
                                  at(0.3F, 0.94F), at(0, 1)},
                       colour);
            break;
        case EditTool::rectangle: draw_outline(icon.inset(0, px(2)), colour, px(1), px(2)); break;
        case EditTool::fill:
            draw_curve(std::array{at(0.28F, -0.04F), at(0.8F, 0.5F), at(0.38F, 0.92F),
                                  at(-0.04F, 0.5F), at(0.37F, 0.09F)},
                       colour);
            draw_line(at(0, 0.52F), at(0.76F, 0.52F), colour, px(2));
            draw_disc(at(0.94F, 0.84F), px(3), colour);
            break;
        case EditTool::select:
            for (const float x : {0.0F, 1.0F}) {
                for (const float y : {0.0F, 1.0F}) {
                    draw_curve(std::array{at(x, 0.3F + 0.4F * y), at(x, y), at(0.3F + 0.4F * x, y)},
                               colour);
                }
            }
            break;
    }
}

}  // namespace

void draw_tool_rows(Toolbox& toolbox, float height) {
    for (const ToolFace& face : tool_faces) {
        const bool chosen = toolbox.tool() == face.tool;
        const auto picture = [&](Rect area) {
            draw_tool_icon(face.tool, area, chosen ? theme().text : theme().muted);
        };
        if (draw_palette_row(face.name, face.key, chosen, height, picture) ||
            shortcut({face.key}, face.name)) {
            toolbox.choose(face.tool);
        }
    }
}

void draw_tool_strip(Rect& bar, Toolbox& toolbox) {
    for (const ToolFace& face : tool_faces) {
        const bool chosen = toolbox.tool() == face.tool;
        const Rect place = bar.cut_left(px(44), px(2));
        if (chosen) {
            draw_box(place, theme().accent_soft, px(8));
        }
        draw_tool_icon(face.tool, place, chosen ? theme().text : theme().muted);
        if (button(place, face.name, {.key = face.key, .look = Look::bare})) {
            toolbox.choose(face.tool);
        }
    }
}

std::string how_to_use(const Toolbox& toolbox) {
    if (toolbox.selection()) {
        return by_finger() ? "Drag to move"
                           : "Drag it to move it, or with " + ctrl_key_name() + " to copy it";
    }
    const ToolFace& face = tool_faces[static_cast<int>(toolbox.tool())];
    return std::string(by_finger() ? face.by_finger : face.by_mouse);
}

}  // namespace sokoscope::ui
