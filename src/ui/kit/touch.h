#pragma once

#include <optional>
#include <string_view>

#include "core/direction.h"
#include "ui/kit/context.h"

namespace sokoscope::ui {

// What the user did to a control in this frame.
struct Touch {
    bool hovered = false;
    bool pressed = false;  // The left button went down on it.
    bool held = false;     // ...and is still down, wherever the pointer went.
    bool clicked = false;  // It came up again on it, or Enter was pressed with the focus here.
    bool dragged = false;  // Since the button went down, the pointer has really travelled.
    std::optional<Direction>
        swipe;  // A finger that came down on it was lifted, having gone this way.
    bool double_clicked = false;
    bool right_held = false;  // The right or the middle button.
    bool focused = false;
    int nudge = 0;  // -1 or 1 for an arrow key, on a slider with the focus.
    float wheel = 0;
    Point pointer;
    Point motion;  // Of the pointer since the last frame.
};

// The root of every widget: makes an area clickable and, unless it is a Kind::area, a stop for Tab.
// The name is how tests find it. Of two that overlap, the first gets the pointer.
Touch touch(Rect area, std::string_view name, Control::Kind kind = Control::Kind::button,
            bool enabled = true);

// Lets a finger scroll the area. Returns how far down it has moved the content in this frame.
float finger_scroll(Rect area);

// Keeps fingers in the area from scrolling what is around it. Returns what two of them did there.
std::optional<Pinch> pinch_in(Rect area);

}  // namespace sokoscope::ui
