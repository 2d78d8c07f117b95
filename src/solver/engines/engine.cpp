#include "solver/engines/engine.h"

namespace sokoscope::solver {

Bearing& Workshop::bearing(Way way) {
    std::optional<Bearing>& bearing = bearings_[static_cast<int>(way)];
    return bearing ? *bearing : bearing.emplace(maze_, way, meter_);
}

std::vector<Cell> Workshop::first_players(Way way) const {
    return way == Way::push ? std::vector{maze_.start_player()} : maze_.final_players();
}

void Workshop::show(const Situation& situation, int boxes_placed) {
    if (meter_.would_show(boxes_placed)) {
        meter_.show(boxes_placed, maze_.level_position(situation.boxes, situation.reach.first()));
    }
}

}  // namespace sokoscope::solver
