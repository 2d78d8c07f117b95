#pragma once

#include "model/workspace.h"
#include "render/geometry.h"

namespace sokoscope::ui {

// The three things that a newcomer may have come for: to watch, to learn, or to get help with a
// game. They are offered on a first start, while the search goes on running.
class Doors {
public:
    static float height();
    void draw(Workspace& workspace, Rect area);
    // Call this on every frame.
    void draw_dialog(Workspace& workspace);

private:
    bool asks_for_level_ = false;
};

}  // namespace sokoscope::ui
