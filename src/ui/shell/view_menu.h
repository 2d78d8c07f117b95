#pragma once

#include "model/workspace.h"
#include "ui/screen.h"
#include "ui/window.h"

namespace sokoscope::ui {

// The choices for a projector. Their keys work while the menu is shut too.
void draw_view_menu(Rect button_area, Workspace& workspace, Window& window, const Screen& screen);

}  // namespace sokoscope::ui
