#pragma once

#include <memory>

#include "model/import/importer.h"
#include "ui/screen.h"

namespace sokoscope::ui {

// The dialog that turns a screenshot, or a text in other symbols, into a level.
std::unique_ptr<Tool> make_import_tool(Importer& importer, Workspace& workspace);

}  // namespace sokoscope::ui
