#pragma once

#include <memory>

#include "ui/screen.h"

namespace sokoscope {
class Session;
}

namespace sokoscope::ui {

// The Export menu.
std::unique_ptr<Tool> make_export_tool(Session& session);

}  // namespace sokoscope::ui
