#pragma once

#include <optional>

#include "core/level.h"
#include "core/metric.h"

namespace sokoscope::test {

// The optimum, by a search of single steps that knows nothing but the rules. Nothing if the level
// is unsolvable.
std::optional<int> exhaustive_optimum(const Level& level, Metric metric);

}  // namespace sokoscope::test
