#pragma once

#include <vector>

#include "core/level.h"

namespace sokoscope::test {

struct KnownPosition {
    Position position;
    bool is_winnable = false;
    std::vector<Cell> pushed_to;  // Where each push that leads here leaves its box.
};

// All that can be reached by moves in a small level, found by exhaustive search with no pruning.
// Play ends at a solved position. The start comes first.
std::vector<KnownPosition> every_position(const Level& level);

}  // namespace sokoscope::test
