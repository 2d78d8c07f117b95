#include "ui/kit/held.h"

#include "ui/kit/context.h"

namespace sokoscope::ui {

bool ctrl_held() {
    return context().pointer.ctrl;
}

bool middle_button_held() {
    return context().pointer.buttons[2];
}

}  // namespace sokoscope::ui
