#pragma once

#include <memory>

#include "ui/screen.h"

namespace sokoscope {
struct Model;
}

namespace sokoscope::ui {

// In a still picture, what would be shown step by step is shown finished.
std::unique_ptr<Screen> make_watch_screen(Model& model, bool is_still);

}  // namespace sokoscope::ui
