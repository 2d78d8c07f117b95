#pragma once

#include <cstdint>
#include <vector>

#include "model/settings.h"
#include "model/watch/watch.h"

namespace sokoscope::ui {

// Steps through a scene of Watch mode with a slide clicker. That has only Page Down and Page Up, so
// in the presenter view those keys do not change the level. Page Up undoes what Page Down did.
class Clicker {
public:
    void read_keys(Watch& watch, Overlays& overlays, bool shows_board);

private:
    struct Place {
        std::uint64_t expansion;
        bool shows_dead_cells;
    };

    std::uint64_t search_serial_ = 0;
    std::vector<Place> places_;  // Where each Page Down began.
};

}  // namespace sokoscope::ui
