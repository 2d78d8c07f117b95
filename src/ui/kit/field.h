#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "ui/kit/style.h"

namespace sokoscope::ui {

struct FieldEdit {
    bool changed = false;
    bool entered = false;  // Enter was pressed in it.
    bool left = false;     // It lost the keyboard, by Enter or otherwise.
    bool active = false;
};

// One line of editable text. The name is the program's own word. `grab` gives it the keyboard now.
FieldEdit text_field(Rect area, const char* name, std::string& text,
                     std::string_view placeholder = {}, bool grab = false);

struct NumberRange {
    double least;
    double most;
    int decimals = 0;  // At most this many.
};

// True when a number has been typed and confirmed. Anything else is refused with a complaint, and
// the number stays as it was.
bool number_field(Rect area, const char* name, double& number, NumberRange range);

}  // namespace sokoscope::ui
