#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/walk.h"
#include "explain/culprits.h"
#include "explain/deadlock.h"

namespace sokoscope {

// A push that can be made with the culprits alone, and the most hopeful way to go on from it.
struct WayOut {
    std::vector<Push> pushes;
    Deadlock end;
};

// Why a position is lost.
struct Diagnosis {
    Culprits culprits;
    Deadlock deadlock;
    // One for each possible push, the longest first. Empty if the deadlock is plain to see, or if
    // there are many pushes.
    std::vector<WayOut> ways_out;
};

// As find_culprits(). Boxes that a rule points to are the first suspects.
std::optional<Diagnosis> diagnose(const Level& lost, std::span<const Cell> suspects,
                                  const SolveOptions& options);

}  // namespace sokoscope
