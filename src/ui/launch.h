#pragma once

#include "options/scene.h"

namespace sokoscope::ui {

using sokoscope::View;

// Runs the window until the user closes it, or saves its screenshot. Throws std::runtime_error,
// with words for the user, if the launch asks for what is not there or there is no display.
void run_window(const Scene& launch);

}  // namespace sokoscope::ui
