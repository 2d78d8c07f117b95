#pragma once

#include "solver/board/move_generator.h"

namespace sokoscope::solver {

// Two cells are in conflict if a box on one of them keeps a box on the other from reaching any
// target. This lists the conflicts of each cell. Targets have none.
class Hotspots {
public:
    // On a very large board, finding the conflicts would take too long, and none are listed.
    Hotspots(const MoveGenerator& generator, Meter& meter);

    std::span<const Cell> rivals_of(Cell cell) const { return rivals_[cell]; }

private:
    std::pmr::vector<std::pmr::vector<Cell>> rivals_;
};

}  // namespace sokoscope::solver
