#pragma once

#include <cstdint>

#include "core/level.h"

namespace sokoscope::test {

// A level small enough to explore fully, the same for a seed on every machine. About half are
// solvable; some have spare boxes, spare goals or walled-off parts.
Level random_level(std::uint32_t seed, int max_side = 6, int max_boxes = 3);

// The same level with weights on its boxes, some of them equal.
Level with_weights(const Level& level, std::uint32_t seed);

}  // namespace sokoscope::test
