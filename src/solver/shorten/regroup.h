#pragma once

#include "solver/board/maze.h"
#include "solver/meter.h"

namespace sokoscope::solver {

// Saves walking by making the same pushes in another order: of those that can be made early, the
// nearest first. After about that much work, the rest keep their order.
void regroup(const Maze& maze, std::vector<Shove>& pushes, Work budget, Meter& meter);

}  // namespace sokoscope::solver
