#include "solver/engines/engine.h"

namespace sokoscope::solver {

DirectionTables& ThreadContext::tables(SearchDirection direction) {
    std::optional<DirectionTables>& tables = tables_[direction];
    return tables ? *tables : tables.emplace(maze_, direction, meter_);
}

std::vector<Cell> ThreadContext::first_players(SearchDirection direction) const {
    return direction == SearchDirection::forward ? std::vector{maze_.start_player()}
                                                 : maze_.final_players();
}

void ThreadContext::show(SearchDirection direction, const Situation& situation) {
    if (Observer* observer = meter_.observer()) {
        observer->reaches(direction, situation);
    }
    if (direction == SearchDirection::backward) {
        return;
    }
    if (const int boxes_placed = (situation.boxes & maze_.goals()).count();
        meter_.would_show(boxes_placed)) {
        meter_.show(boxes_placed, maze_.level_position(situation.boxes, situation.reach.first()));
    }
}

}  // namespace sokoscope::solver
