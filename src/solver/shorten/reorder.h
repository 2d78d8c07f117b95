#pragma once

#include "solver/board/maze.h"
#include "solver/meter.h"

namespace sokoscope::solver {

// Saves walking by making the same pushes in another order, until nothing more is gained or its
// budget is spent. The pushes are a solution at every moment, so a Halt loses nothing.
void reorder(const Maze& maze, std::vector<BoxMove>& pushes, Meter& meter);

}  // namespace sokoscope::solver
