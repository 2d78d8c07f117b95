#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/level.h"
#include "core/metric.h"

namespace sokoscope {

// Every way in which the boxes can stand when the level is solved. The player is left out. Usually
// there is one way, but spare boxes, spare goals and, by cost, unequal weights make more. It gives
// nothing if there are more than `most`.
std::optional<std::vector<Position>> solved_layouts(const Level& level, Metric metric,
                                                    std::size_t most);

}  // namespace sokoscope
