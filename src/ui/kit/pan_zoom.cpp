#include "ui/kit/pan_zoom.h"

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

}  // namespace sokoscope::ui
