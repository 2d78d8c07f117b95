#pragma once

#include "model/settings.h"
#include "model/watch/watch.h"
#include "ui/kit/pan_zoom.h"

namespace sokoscope::ui {

// The search's board under fingers. A pinch zooms it, and a swipe turns it like a page: to the next
// expansion or move of the solution, or back.
class FingeredBoard {
public:
    void draw(Watch& watch, const Overlays& overlays, Rect area);

private:
    Magnifier magnifier_;
};

}  // namespace sokoscope::ui
