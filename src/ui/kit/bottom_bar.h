#pragma once

#include <string_view>

#include "ui/kit/widgets.h"

namespace sokoscope::ui {

// Buttons from the left, and then the rest of the row. On a phone the buttons share a row equally.
// The rest is a row above them or, if the phone is held sideways, lies beside them.
class BottomBar {
public:
    // `buttons` counts those that a compact window has.
    BottomBar(Rect area, int buttons);

    Rect next_place(float width);
    bool button(std::string_view label, Action action = {});

    // One that a compact window has no room for. Its key still works.
    bool spare_button(std::string_view label, Action action = {});

    Rect& rest() { return rest_; }

    // Fills the rest with a slider and, to its right, words that say where it stands. They get the
    // room of the widest that they can become, so that the slider holds still under the pointer.
    bool timeline(std::string_view name, double& share, std::string_view words,
                  std::string_view widest, double step = 0.05);

private:
    Rect rest_;
    Rect shared_row_;
    int buttons_;
    int placed_ = 0;
};

}  // namespace sokoscope::ui
