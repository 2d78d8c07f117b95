#pragma once

#include "model/settings.h"
#include "model/watch/watch.h"
#include "render/geometry.h"

namespace sokoscope::ui {

// The search tree around the state picked out, as boards. A click on one makes it the centre.
class TreeView {
public:
    void draw(Watch& watch, const Overlays& overlays, Rect area);

private:
    void draw_footer(Rect row, bool shows_solution);

    float zoom_ = 0;  // In steps.
};

}  // namespace sokoscope::ui
