#pragma once

#include "model/workspace.h"
#include "ui/screen.h"

namespace sokoscope::ui {

// Each puts what reopens the present scene on the clipboard, and says so.
void copy_link(Workspace& workspace, const Screen& screen);
void copy_command(Workspace& workspace, const Screen& screen);  // For a POSIX shell.

void copy_position(Workspace& workspace, const Screen& screen);  // As XSB.

}  // namespace sokoscope::ui
