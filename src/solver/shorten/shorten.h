#pragma once

#include "solver/engines/engine.h"

namespace sokoscope::solver {

// The pushes that lead along a path.
std::vector<Shove> pushes_along(Workshop& workshop, const Path& path);

// Saves pushes by finding new routes for each box, then for pairs of boxes, within about that much
// work. They are a solution at every moment, so what was gained is kept if a limit halts it.
void shorten(Workshop& workshop, std::vector<Shove>& pushes, Work budget);

}  // namespace sokoscope::solver
