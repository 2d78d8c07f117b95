#pragma once

#include <memory>

#include "ui/screen.h"

namespace sokoscope {
class Autosave;
}

namespace sokoscope::ui {

// Keeps the autosave going, and lets it finish when the window closes.
std::unique_ptr<Tool> make_saving_tool(Autosave& autosave);

}  // namespace sokoscope::ui
