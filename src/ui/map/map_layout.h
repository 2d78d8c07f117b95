#pragma once

#include "render/geometry.h"

namespace sokoscope::ui {

// Where the parts of the map view go. The map and the live board take `large` and `small`, either
// way round.
struct MapLayout {
    Rect large;
    Rect disc;  // The part of `large` that a whole map takes.
    Rect small;
    Rect legend;
    Rect caption;  // As much of its height as the words need.
    Rect options;
    bool is_cramped = false;
};

// `is_disc` if the large picture leaves its corners free.
MapLayout lay_out_map_view(Rect area, bool is_disc);

}  // namespace sokoscope::ui
