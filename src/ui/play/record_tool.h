#pragma once

#include <memory>

#include "model/play/play.h"
#include "ui/screen.h"

namespace sokoscope::ui {

// The dialog that lists a level's solutions and bookmarks, to load, shorten or forget them.
std::unique_ptr<Tool> make_record_tool(Play& play, Workspace& workspace);

}  // namespace sokoscope::ui
