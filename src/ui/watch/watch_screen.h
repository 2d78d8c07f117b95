#pragma once

#include <memory>

#include "model/workspace.h"
#include "ui/screen.h"

namespace sokoscope {
class Watch;
}

namespace sokoscope::ui {

std::unique_ptr<Screen> make_watch_screen(Watch& watch, Workspace& workspace, const Launch& launch);

}  // namespace sokoscope::ui
