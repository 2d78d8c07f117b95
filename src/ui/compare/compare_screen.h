#pragma once

#include <memory>

#include "ui/screen.h"

namespace sokoscope {
struct Model;
}

namespace sokoscope::ui {

std::unique_ptr<Screen> make_compare_screen(Model& model);

}  // namespace sokoscope::ui
