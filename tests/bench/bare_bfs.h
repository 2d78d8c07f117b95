#pragma once

#include <cstddef>

#include "core/level.h"

namespace sokoscope::test {

struct BareResult {
    int moves = -1;  // It is -1 if there is no solution.
    std::size_t states = 0;

    bool operator==(const BareResult&) const = default;
};

// A yardstick of speed: BFS by moves that prunes nothing and records only parents. It stores the
// same states as the watched BFS, in the same order. The board must have under 64 floor cells.
BareResult bare_bfs(const Level& level);

}  // namespace sokoscope::test
