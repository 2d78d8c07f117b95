#pragma once

#include "model/model.h"
#include "render/geometry.h"
#include "ui/window.h"

namespace sokoscope::ui {

// The choices for a projector. Their keys work while the menu is shut too.
void draw_view_menu(Rect button_area, Model& model, Window& window);

}  // namespace sokoscope::ui
