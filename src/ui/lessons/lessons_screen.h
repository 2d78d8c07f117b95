#pragma once

#include <memory>

#include "model/workspace.h"
#include "ui/screen.h"

namespace sokoscope {
class Lessons;
class Notices;
}  // namespace sokoscope

namespace sokoscope::ui {

std::unique_ptr<Screen> make_lessons_screen(Lessons& lessons, Workspace& workspace);

}  // namespace sokoscope::ui
