#pragma once

#include <memory>

#include "ui/screen.h"

namespace sokoscope {
class Editor;
class Workspace;
}  // namespace sokoscope

namespace sokoscope::ui {

std::unique_ptr<Screen> make_edit_screen(Editor& editor, Workspace& workspace);

}  // namespace sokoscope::ui
