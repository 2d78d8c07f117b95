#include "ui/kit/item_grid.h"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/kit/convert.h"
#include "ui/kit/draw.h"

namespace sokoscope::ui {

void ItemGrid::draw(Rect area, std::string_view name, std::size_t count, Shape shape,
                    const std::function<void(std::size_t, Rect)>& draw_item) {
    const Rect track = area.cut_right(px(12), px(2));
    count_ = count;
    selected_ = std::min(selected_, std::max<std::size_t>(count, 1) - 1);
    const float columns =
        shape.least_width > 0 ? (area.width + shape.gap) / (shape.least_width + shape.gap) : 1;
    columns_ = static_cast<std::size_t>(std::max(columns, 1.0F));
    const double step = shape.height + shape.gap;
    rows_in_sight_ = static_cast<std::size_t>(std::max(area.height / step, 1.0));
    const auto top_of = [&](std::size_t index) {
        const std::size_t row = index / columns_;
        return static_cast<double>(row) * step;
    };
    const double content_height = count == 0 ? 0 : top_of(count - 1) + shape.height;

    scroll_ -= std::exchange(wheel_, 0) * px(90) + finger_scroll(area);
    if (std::exchange(reveal_, false)) {
        scroll_ = std::min(std::max(scroll_, top_of(selected_) + shape.height - area.height),
                           top_of(selected_));
    }
    draw_scroll_bar(track, content_height);
    scroll_ = std::round(std::clamp(scroll_, 0.0, std::max(0.0, content_height - area.height)));

    const Clip clip(area);
    context().in_long_list = content_height > area.height;
    for (std::size_t index = static_cast<std::size_t>(scroll_ / step) * columns_;
         index < count && top_of(index) < scroll_ + area.height; ++index) {
        const Rect row{area.x, area.y + static_cast<float>(top_of(index) - scroll_), area.width,
                       shape.height};
        draw_item(index, row.column(static_cast<int>(index % columns_), static_cast<int>(columns_),
                                    shape.gap));
    }
    context().in_long_list = false;
    touch_item(area, name);
}

Touch ItemGrid::touch_item(Rect item, std::string_view name) {
    const Touch state = touch(clipped(item), name, Control::Kind::area);
    if (state.wheel != 0) {
        wheel_ = state.wheel;
        keep_drawing();
    }
    return state;
}

void ItemGrid::draw_scroll_bar(Rect track, double content_height) {
    if (content_height <= track.height) {
        return;
    }
    auto scroll = static_cast<ImS64>(scroll_);
    ImGui::ScrollbarEx({im(track.corner()), im(track.far_corner())}, ImGui::GetID(this),
                       ImGuiAxis_Y, &scroll, static_cast<ImS64>(track.height),
                       static_cast<ImS64>(content_height), ImDrawFlags_RoundCornersAll);
    scroll_ = static_cast<double>(scroll);
}

bool ItemGrid::follow_keys() {
    const Context& ui = context();
    if (count_ == 0 || ui.layer != ui.last.top_layer) {
        return false;
    }
    const auto row = static_cast<std::ptrdiff_t>(columns_);
    const auto page = row * static_cast<std::ptrdiff_t>(rows_in_sight_);
    const auto all = static_cast<std::ptrdiff_t>(count_);
    std::ptrdiff_t step = 0;
    for (const auto& [key, distance] : {std::pair{SDLK_UP, -row},
                                        {SDLK_DOWN, row},
                                        {SDLK_PAGEUP, -page},
                                        {SDLK_PAGEDOWN, page}}) {
        step += global_shortcut({key}, "") ? distance : 0;
    }
    for (const auto& [key, distance] :
         {std::pair{SDLK_HOME, -all}, {SDLK_END, all}, {SDLK_LEFT, -1}, {SDLK_RIGHT, 1}}) {
        step += shortcut({key}, "") ? distance : 0;
    }
    if (step != 0) {
        select(
            std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(selected_) + step, 0, all - 1));
    }
    return step != 0;
}

void ItemGrid::select(std::size_t index) {
    selected_ = index;
    reveal_ = true;
    keep_drawing();
}

}  // namespace sokoscope::ui
