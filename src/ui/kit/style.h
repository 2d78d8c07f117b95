#pragma once

#include <cstdint>
#include <string_view>

#include "render/geometry.h"
#include "render/theme.h"
#include "ui/kit/layout.h"

namespace sokoscope::ui {

enum class Font : std::uint8_t { caption, small, label, body, strong, title, large, number };

// A length of the design, in whole pixels of this window at this scale.
float px(float length);

const Theme& theme();

// When true, things jump to their places instead of moving there.
bool reduced_motion();

// When true, a screen keeps only what a class needs to see.
bool presenting();

// When false, Watch mode leaves out the controls that a beginner does not need. Their keys still
// work.
bool shows_more();

// For the line that says what a board or a panel shows. A phone has room only for a smaller one.
Font headline_font();

// When true, words should speak of taps, and not of clicks or keys.
bool by_finger();

// As px(), for the side of a control: in a compact window it is at least a finger's size.
float touchable(float length);

// Adds a line to what a screen reader is told of this frame.
void announce(std::string_view words);

// The window sleeps until the next input unless some part asks for a frame.
void redraw_in(double seconds);
inline void keep_drawing() {
    redraw_in(0);
}

}  // namespace sokoscope::ui
