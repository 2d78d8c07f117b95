#pragma once

#include "solver/store/transposition_table.h"

namespace sokoscope::solver {

// The pushes that lead along a path.
std::vector<BoxMove> pushes_along(const Maze& maze, const Path& path, Meter& meter);

// Saves pushes by finding a new route for each box, and then for each pair of boxes, until the
// budget is spent. The pushes are a solution at every moment, so a Halt loses nothing.
void shorten(const Maze& maze, std::vector<BoxMove>& pushes, Work budget, Meter& meter);

}  // namespace sokoscope::solver
