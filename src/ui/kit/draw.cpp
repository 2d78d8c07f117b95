#include "ui/kit/draw.h"

#include <array>
#include <cmath>
#include <utility>

#include "render/board_painter.h"
#include "ui/kit/context.h"
#include "ui/kit/convert.h"

namespace sokoscope::ui {
namespace {

ImVec2 snapped(Point point) {
    return {std::round(point.x), std::round(point.y)};
}

// ImGui calls this when it reaches the board's place in the draw order.
void paint_queued_board(const ImDrawList* /*list*/, const ImDrawCmd* command) {
    const auto& board = *static_cast<const QueuedBoard*>(command->UserCallbackData);
    const ImVec4 edges = command->ClipRect;
    const Rect visible{edges.x, edges.y, edges.z - edges.x, edges.w - edges.y};
    paint_board(context().stamps, board.scene, board.placement, visible, theme());
}

}  // namespace

void draw_box(Rect area, Colour colour, float rounding) {
    ImGui::GetWindowDrawList()->AddRectFilled(snapped(area.corner()), snapped(area.far_corner()),
                                              im(colour), rounding);
}

void draw_outline(Rect area, Colour colour, float rounding, float thickness) {
    ImGui::GetWindowDrawList()->AddRect(snapped(area.corner()), snapped(area.far_corner()),
                                        im(colour), rounding, 0, thickness);
}

void draw_line(Point from, Point to, Colour colour, float thickness) {
    ImGui::GetWindowDrawList()->AddLine(im(from), im(to), im(colour), thickness);
}

void draw_curve(std::span<const Point> points, Colour colour, float thickness) {
    ImDrawList* list = ImGui::GetWindowDrawList();
    for (const Point point : points) {
        list->PathLineToMergeDuplicate(im(point));
    }
    list->PathStroke(im(colour), 0, thickness);
}

void draw_disc(Point centre, float radius, Colour colour) {
    ImGui::GetWindowDrawList()->AddCircleFilled(im(centre), radius, im(colour));
}

void draw_down_sign(Point tip, Colour colour) {
    draw_curve(std::array{tip + Point{-px(5), -px(5)}, tip, tip + Point{px(5), -px(5)}}, colour);
}

void draw_three_dots(Rect area, Colour colour) {
    for (const float offset : {-px(6), 0.0F, px(6)}) {
        draw_disc(area.centre() + Point{offset, 0}, px(2), colour);
    }
}

void draw_tick(Rect area, Colour colour) {
    const auto at = [&](float x, float y) {
        return area.corner() + Point{x * area.width, y * area.height};
    };
    draw_curve(std::array{at(0.24F, 0.52F), at(0.43F, 0.72F), at(0.77F, 0.29F)}, colour,
               area.width * 0.13F);
}

void draw_marker(Point centre, Marker marker, Colour colour) {
    ImDrawList* list = ImGui::GetWindowDrawList();
    const float radius = px(4.5F);
    const auto at = [&](float x, float y) { return im(centre + Point{x, y} * radius); };
    switch (marker) {
        case Marker::disc: draw_disc(centre, radius, colour); break;
        case Marker::square:
            list->AddRectFilled(at(-0.9F, -0.9F), at(0.9F, 0.9F), im(colour));
            break;
        case Marker::triangle:
            list->AddTriangleFilled(at(0, -1.2F), at(1.2F, 0.9F), at(-1.2F, 0.9F), im(colour));
            break;
        case Marker::diamond:
            list->AddQuadFilled(at(0, -1.3F), at(1.1F, 0), at(0, 1.3F), at(-1.1F, 0), im(colour));
            break;
        case Marker::cross:
            list->AddLine(at(-1, -1), at(1, 1), im(colour), px(2));
            list->AddLine(at(-1, 1), at(1, -1), im(colour), px(2));
            break;
        case Marker::ring:
            draw_disc(centre, radius, colour);
            draw_disc(centre, radius - px(2), theme().panel);
            break;
    }
}

Placement draw_board(BoardScene scene, Rect area) {
    const Placement placement = fit_board(scene.width, scene.height, area, px(112));
    draw_board(std::move(scene), placement, area.inset(-1));
    return placement;
}

void draw_board(BoardScene scene, Placement placement, Rect clip) {
    if (!ImGui::IsRectVisible(im(clip.corner()), im(clip.far_corner()))) {
        return;
    }
    const Clip inside(clip);
    context().now.boards.push_back({std::move(scene), placement});
    ImDrawList* list = ImGui::GetWindowDrawList();
    list->AddCallback(paint_queued_board, &context().now.boards.back());
    // ImGui 1.86 asserts if a dialog's last command is a callback, so an empty box follows it.
    list->AddRectFilled(im(clip.corner()), im(clip.corner()), im(black.faded(0.01F)));
}

Rect clipped(Rect area) {
    const ImDrawList* list = ImGui::GetWindowDrawList();
    area.cut_left(list->GetClipRectMin().x - area.x);
    area.cut_top(list->GetClipRectMin().y - area.y);
    area.cut_right(area.right() - list->GetClipRectMax().x);
    area.cut_bottom(area.bottom() - list->GetClipRectMax().y);
    return area;
}

Clip::Clip(Rect area) {
    ImGui::PushClipRect(im(area.corner()), im(area.far_corner()), true);
}

Clip::~Clip() {
    ImGui::PopClipRect();
}

}  // namespace sokoscope::ui
