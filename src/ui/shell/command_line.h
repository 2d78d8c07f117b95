#pragma once

#include <string>

#include "model/workspace.h"
#include "ui/screen.h"

namespace sokoscope::ui {

// One line for a POSIX shell that reopens the scene. A level that is in no file is piped in.
std::string command_for(const Workspace& workspace, const Screen& screen);

}  // namespace sokoscope::ui
