#pragma once

#include "options/launch.h"

namespace sokoscope::ui {

using sokoscope::Launch;
using sokoscope::View;

// Runs the window until the user closes it, or saves its screenshot. Throws std::runtime_error,
// with words for the user, if the launch asks for what is not there or there is no display.
void run_window(const Launch& launch);

}  // namespace sokoscope::ui
