#pragma once

#include <memory>

#include "model/import/screenshot_import.h"
#include "ui/screen.h"

namespace sokoscope::ui {

// The dialogs that turn a screenshot into a draft for the editor.
std::unique_ptr<Tool> make_import_tool(ScreenshotImport& importer, Workspace& workspace);

}  // namespace sokoscope::ui
