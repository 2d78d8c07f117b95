#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/walk.h"
#include "solver/explain/culprits.h"
#include "solver/explain/trouble.h"

namespace sokoscope {

// A push that can be made with the culprits alone, and the most hopeful way to go on from it.
struct WayOut {
    std::vector<Push> pushes;
    Trouble end;
};

// Why a position is lost.
struct Diagnosis {
    Culprits culprits;
    Trouble trouble;
    // One for each push, the longest first. None if the trouble is plain, or pushes are many.
    std::vector<WayOut> ways_out;
};

// As find_culprits(). Boxes that a rule points to are the first suspects.
std::optional<Diagnosis> diagnose(const Level& lost, std::span<const Cell> suspects,
                                  const SolveOptions& options);

}  // namespace sokoscope
