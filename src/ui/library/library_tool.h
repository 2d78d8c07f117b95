#pragma once

#include <memory>

#include "model/library/library.h"
#include "ui/screen.h"

namespace sokoscope::ui {

// The Open button with the library behind it, dropped files and Ctrl+V.
std::unique_ptr<Tool> make_library_tool(Library& library, Workspace& workspace,
                                        const PlayRecords& records);

}  // namespace sokoscope::ui
