#pragma once

#include <string_view>

#include "ui/kit/widgets.h"

namespace sokoscope::ui {

// Buttons from the left, and then the rest of the row. In a compact window the buttons share a row
// equally, and the rest is a row above them.
class BottomBar {
public:
    static float compact_height(bool with_rest = true);

    // `buttons` counts those that a compact window has.
    BottomBar(Rect area, int buttons);

    Rect next_place(float width);
    bool button(std::string_view label, Action action = {});

    // One that a compact window has no room for. Its key still works.
    bool spare_button(std::string_view label, Action action = {});

    Rect& rest() { return rest_; }

private:
    Rect rest_;
    Rect shared_row_;
    int buttons_;
    int placed_ = 0;
};

}  // namespace sokoscope::ui
