#pragma once

#include "ui/parts.h"

namespace sokoscope {
class Editor;
}

namespace sokoscope::ui {

// Adds the screen, and a tool that keeps the editor in step with the workspace in every mode.
void add_edit_mode(Parts& parts, Editor& editor, Workspace& workspace);

}  // namespace sokoscope::ui
