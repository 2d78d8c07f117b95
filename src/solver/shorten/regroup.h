#pragma once

#include "solver/board/maze.h"
#include "solver/meter.h"

namespace sokoscope::solver {

// Saves walking by making the same pushes in another order. Of the pushes that can be made early,
// it always takes the one nearest to the player. When the budget is spent, the remaining pushes
// keep their order.
void regroup(const Maze& maze, std::vector<BoxMove>& pushes, Work budget, Meter& meter);

}  // namespace sokoscope::solver
