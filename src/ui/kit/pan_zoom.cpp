#include "ui/kit/pan_zoom.h"

#include <algorithm>
#include <cmath>

namespace sokoscope::ui {

PanZoom pan_zoom(Rect area, std::string_view name) {
    constexpr float zoom_of_a_notch = 1.3F;
    Touch state = touch(area, name, Control::Kind::area);
    state.clicked = state.clicked && !state.dragged;
    if (const std::optional<Pinch> pinch = pinch_in(area)) {
        return {state, pinch->pan, pinch->zoom, pinch->centre};
    }
    const bool pans = (state.held && !state.pressed) || state.right_held;
    return {state, pans ? state.motion : Point(), std::pow(zoom_of_a_notch, state.wheel),
            state.hovered || pans ? state.pointer : area.centre()};
}

Rect Magnifier::enlarged(Rect area) {
    constexpr float most_zoom = 8;
    if (const std::optional<Pinch> pinch = pinch_in(area)) {
        const float zoom = std::clamp(zoom_ * pinch->zoom, 1.0F, most_zoom);
        const Point anchor = pinch->centre - area.corner();
        offset_ = anchor + (offset_ + pinch->pan - anchor) * (zoom / zoom_);
        zoom_ = zoom;
    }
    offset_ = {std::clamp(offset_.x, area.width * (1 - zoom_), 0.0F),
               std::clamp(offset_.y, area.height * (1 - zoom_), 0.0F)};
    return {area.x + offset_.x, area.y + offset_.y, area.width * zoom_, area.height * zoom_};
}

}  // namespace sokoscope::ui
