#pragma once

#include "model/settings.h"
#include "model/watch/watch.h"
#include "render/geometry.h"

namespace sokoscope::ui {

// The picture of a bidirectional search, with its live board and what it has shown so far. The
// search must have two waves.
void draw_wave_view(Watch& watch, const Overlays& overlays, Rect area);

}  // namespace sokoscope::ui
