#pragma once

#include "model/settings.h"
#include "model/watch/right_search.h"
#include "model/watch/watch.h"
#include "ui/map/small_maps.h"

namespace sokoscope::ui {

// A student's trace and a right search, each on the map of their space, with the fault marked.
class TraceMaps {
public:
    void update(const Watch& watch, const Tick& tick);
    void draw(const Watch& watch, const Overlays& overlays, Rect area);
    bool is_settled() const { return right_.has_caught_up() && maps_.is_settled(); }

private:
    void draw_one(std::size_t index, const Watch& watch, const Record& search, Rect area);

    RightSearch right_;
    SmallMaps maps_;
};

}  // namespace sokoscope::ui
