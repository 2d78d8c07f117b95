#pragma once

#include <cstdint>

#include "render/geometry.h"
#include "render/theme.h"

namespace sokoscope::ui {

enum class Font : std::uint8_t { caption, small, label, body, strong, title, large, number };

// A length of the design, in whole pixels of this window at this scale.
float px(float length);

const Theme& theme();

// When true, things jump to their places instead of moving there.
bool reduced_motion();

// When true, a screen keeps only what a class needs to see.
bool presenting();

// The window sleeps until the next input unless some part asks for a frame.
void redraw_in(double seconds);
inline void keep_drawing() {
    redraw_in(0);
}

}  // namespace sokoscope::ui
