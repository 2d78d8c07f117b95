#pragma once

namespace sokoscope::ui {

// Lists every key that was offered earlier in this frame, so it can never be out of date.
void draw_help(bool& open);

}  // namespace sokoscope::ui
