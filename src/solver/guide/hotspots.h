#pragma once

#include "solver/board/move_generator.h"

namespace sokoscope::solver {

// For each cell, the cells that it is in conflict with: a box on one of the two cuts a box on
// the other off from every target. Boxes on targets take no part.
class Hotspots {
public:
    // Knows of no conflicts on a board so large that finding them would take long.
    Hotspots(const MoveGenerator& generator, Meter& meter);

    std::span<const Cell> rivals_of(Cell cell) const { return rivals_[cell]; }

private:
    std::pmr::vector<std::pmr::vector<Cell>> rivals_;
};

}  // namespace sokoscope::solver
