#pragma once

#include <optional>

#include "model/settings.h"
#include "model/watch/watch.h"
#include "render/geometry.h"

namespace sokoscope::ui {

// The search tree around the state picked out, as boards. A click on one makes it the centre.
// Zoomed all the way out, it shows as much of the tree as it can, as dots if need be.
class TreeView {
public:
    void draw(Watch& watch, const Overlays& overlays, Rect area);

private:
    float zoom() const;
    void zoom_by(float steps);
    void draw_footer(Rect row, bool shows_solution);

    std::optional<float> zoom_;  // In steps, once the user has zoomed.
};

}  // namespace sokoscope::ui
