#pragma once

#include <memory>

#include "ui/screen.h"

namespace sokoscope {
class Play;
class Workspace;
}  // namespace sokoscope

namespace sokoscope::ui {

std::unique_ptr<Screen> make_play_screen(Play& play, Workspace& workspace);

}  // namespace sokoscope::ui
