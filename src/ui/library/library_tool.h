#pragma once

#include <memory>

#include "model/library/library.h"
#include "ui/parts.h"

namespace sokoscope::ui {

// The Open button with the library behind it, dropped files, Ctrl+V and Ctrl+C. It asks the
// screens for the position to copy, so they must all be among the parts already.
std::unique_ptr<Tool> make_library_tool(Library& library, Workspace& workspace, const Parts& parts);

}  // namespace sokoscope::ui
