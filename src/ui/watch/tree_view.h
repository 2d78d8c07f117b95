#pragma once

#include "model/settings.h"
#include "model/watch/tree_layout.h"
#include "model/watch/watch.h"
#include "render/geometry.h"

namespace sokoscope::ui {

struct Touch;

// The search tree in layers, with zoom and pan. The work of a frame depends on the size of the
// area, not on the number of states: a crowded layer is drawn as a band.
class TreeView {
public:
    void draw(Watch& watch, const Overlays& overlays, Rect area);

private:
    void steer(const Touch& pointer, Rect tree_area, Rect buttons, const Watch& watch);

    TreeCamera camera_;
    float dragged_ = 0;  // Since the button went down; a click is a drag of next to nothing.
};

}  // namespace sokoscope::ui
