#include "ui/kit/touch.h"

#include <algorithm>
#include <cmath>

#include "ui/kit/convert.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"

namespace sokoscope::ui {
namespace {

// True if it has the focus.
bool register_control(Rect area, std::string_view name, Control::Kind kind, bool enabled) {
    Context& ui = context();
    const auto twin =
        static_cast<int>(std::count_if(ui.now.controls.begin(), ui.now.controls.end(),
                                       [&](const Control& other) { return other.name == name; }));
    ui.now.controls.push_back(
        {std::string(name), twin, kind, area, ui.layer, enabled && area.width >= 1,
         area.width >= 1 && is_visible(area.centred(1, 1)), clipped(area), can_scroll()});
    const bool focused = ui.focus && ui.focus->name == name && ui.focus->twin == twin;
    if (focused) {
        draw_outline(area.inset(-px(2)), theme().text, px(9), px(2));
        if (ui.now.focus_moved) {
            scroll_to(area.inset(-px(4)));
        }
    }
    return focused;
}

std::optional<Direction> direction_of_swipe(Point way) {
    if (std::max(std::abs(way.x), std::abs(way.y)) < px(20)) {
        return std::nullopt;
    }
    return std::abs(way.x) > std::abs(way.y) ? (way.x > 0 ? Direction::right : Direction::left)
                                             : (way.y > 0 ? Direction::down : Direction::up);
}

// True if the fingers are at work in it.
bool register_drag_zone(Rect area, bool scrolls) {
    Context& ui = context();
    ui.now.drag_zones.push_back({area, ui.layer, scrolls});
    const std::optional<DragZone>& dragged = ui.now.dragged_zone;
    return dragged && dragged->layer == ui.layer && dragged->area == area;
}

}  // namespace

Touch touch(Rect area, std::string_view name, Control::Kind kind, bool enabled) {
    const ImGuiIO& io = ImGui::GetIO();
    Touch result{.pointer = point_of(io.MousePos), .motion = point_of(io.MouseDelta)};
    result.focused = register_control(area, name, kind, enabled);
    if (area.width < 1 || area.height < 1) {
        return result;
    }
    const ImVec2 cursor = ImGui::GetCursorScreenPos();
    ImGui::SetCursorScreenPos(im(area.corner()));
    // A hash, so that no character of the name can mean something to ImGui.
    ImGui::PushID(
        static_cast<int>(std::hash<std::string_view>{}(name) + context().now.controls.back().twin));
    const int other_buttons =
        ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle;
    const bool released = ImGui::InvisibleButton(
        "control", {area.width, area.height},
        ImGuiButtonFlags_MouseButtonLeft | (kind == Control::Kind::area ? other_buttons : 0));
    result.hovered = ImGui::IsItemHovered();
    if (enabled) {
        const auto key = result.focused ? context().now.key_for_focus : std::nullopt;
        result.pressed = ImGui::IsItemClicked();
        result.held = ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left);
        result.clicked =
            (released && ImGui::IsMouseReleased(ImGuiMouseButton_Left)) || key == Key(SDLK_RETURN);
        const Pointer& pointer = context().pointer;
        result.dragged =
            pointer.finger ? pointer.travelling : io.MouseDragMaxDistanceSqr[0] > px(4) * px(4);
        if (pointer.travelling && ImGui::IsItemDeactivated() && pointer.place != Pointer::nowhere) {
            result.swipe = direction_of_swipe(pointer.place - point_of(io.MouseClickedPos[0]));
        }
        result.double_clicked =
            result.hovered && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
        result.right_held = ImGui::IsItemActive() && (ImGui::IsMouseDown(ImGuiMouseButton_Right) ||
                                                      ImGui::IsMouseDown(ImGuiMouseButton_Middle));
        result.nudge = key == Key(SDLK_LEFT) ? -1 : key == Key(SDLK_RIGHT) ? 1 : 0;
        result.wheel = result.hovered ? context().now.wheel : 0;
    }
    ImGui::PopID();
    ImGui::SetCursorScreenPos(cursor);
    ImGui::Dummy({0, 0});
    return result;
}

float finger_scroll(Rect area) {
    return register_drag_zone(area, true) ? context().now.finger_scroll : 0;
}

std::optional<Pinch> pinch_in(Rect area) {
    return register_drag_zone(area, false) ? context().now.pinch : std::nullopt;
}

}  // namespace sokoscope::ui
