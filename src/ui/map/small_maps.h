#pragma once

#include <deque>
#include <memory>
#include <span>

#include "model/map/mapmaker.h"
#include "model/map/search_on_map.h"
#include "ui/map/map_canvas.h"

namespace sokoscope::ui {

// Several searches of one level, on one map.
class SmallMaps {
public:
    // The map is that of the first search's space.
    void update(std::span<const Record* const> searches, const Tick& tick);
    // With the path to one of the search's states, and a mark on the position of a fault.
    void draw(std::size_t index, const Record& search, StateId state, Rect area,
              const Position* fault = nullptr);
    bool is_settled() const { return !mapmaker_.is_working() && are_painted(); }
    const Mapmaker& mapmaker() const { return mapmaker_; }
    const Colouring* colouring(std::size_t index) const {
        return lanes_[index].on_map.colouring().get();
    }

private:
    struct Lane {
        SearchOnMap on_map;
        MapCanvas canvas;
        bool is_followed = false;
    };

    bool are_painted() const;

    Mapmaker mapmaker_;
    std::deque<Lane> lanes_;
    std::size_t first_served_ = 0;
    const StateMap* outgrown_ = nullptr;  // The map, once some search has gone beyond its rim.
};

}  // namespace sokoscope::ui
