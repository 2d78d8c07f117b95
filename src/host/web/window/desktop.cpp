#include "ui/desktop.h"

namespace sokoscope::ui {

// SDL's key codes already follow the browser's, which follow the layout.
void report_typed_characters() {}

// SDL counts the page in CSS pixels, which already have the size that the user wants.
float desktop_scale() {
    return 1;
}

}  // namespace sokoscope::ui
