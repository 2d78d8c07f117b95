#pragma once

#include <optional>
#include <vector>

#include "core/level.h"
#include "search/metric.h"

namespace sokoscope::test {

// The optimum, by a search of single steps that knows nothing but the rules. Nothing if the level
// is unsolvable.
std::optional<int> exhaustive_optimum(const Level& level, Metric metric);

// Every position that the start can reach, and whether it can still be solved.
struct Fate {
    Position position;
    bool solvable = false;
};
std::vector<Fate> exhaustive_fates(const Level& level);

}  // namespace sokoscope::test
