#pragma once

namespace sokoscope::ui {

// What changes the meaning of a drag or a turn of the wheel.
bool ctrl_held();
bool middle_button_held();

}  // namespace sokoscope::ui
