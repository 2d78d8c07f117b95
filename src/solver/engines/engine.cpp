#include "solver/engines/engine.h"

namespace sokoscope::solver {

WayTables& ThreadContext::tables(Way way) {
    std::optional<WayTables>& tables = tables_[static_cast<int>(way)];
    return tables ? *tables : tables.emplace(maze_, way, meter_);
}

std::vector<Cell> ThreadContext::first_players(Way way) const {
    return way == Way::push ? std::vector{maze_.start_player()} : maze_.final_players();
}

void ThreadContext::show(const Situation& situation, int boxes_placed) {
    if (meter_.would_show(boxes_placed)) {
        meter_.show(boxes_placed, maze_.level_position(situation.boxes, situation.reach.first()));
    }
}

}  // namespace sokoscope::solver
