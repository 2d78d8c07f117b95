#pragma once

#include "solver/store/trails.h"

namespace sokoscope::solver {

// The pushes that lead along a path.
std::vector<Shove> pushes_along(const Maze& maze, const Path& path, Meter& meter);

// Saves pushes by finding new routes for each box, then for pairs of boxes, within about that much
// work. They are a solution at every moment, so what was gained is kept if a limit halts it.
void shorten(const Maze& maze, std::vector<Shove>& pushes, Work budget, Meter& meter);

}  // namespace sokoscope::solver
