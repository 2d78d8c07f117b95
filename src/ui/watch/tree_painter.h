#pragma once

#include "model/settings.h"
#include "model/watch/tree_layout.h"
#include "model/watch/watch.h"
#include "render/geometry.h"

namespace sokoscope::ui {

// The state whose path from the start is drawn.
StateId state_picked_out(const Watch& watch);

// The layers go in `area`, and their depths in `margin`.
void paint_tree(const Watch& watch, const Overlays& overlays, const TreeLayout& layout, Rect area,
                Rect margin);

}  // namespace sokoscope::ui
