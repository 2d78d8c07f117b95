#pragma once

// The boxes that lose a position by themselves.
//
// Why it is sound: unless boxes are spare, every box must reach a goal, and taking some off the
// board hinders none of the others. So if a set is lost alone, any position that holds it is lost;
// and if a set can be won, so can each part of it.

#include <optional>
#include <span>
#include <vector>

#include "solver/solve.h"

namespace sokoscope {

struct Culprits {
    std::vector<Cell> boxes;  // In reading order. Alone on the board they are proved lost.
    bool is_minimal = false;  // Without any one of them, the rest are proved winnable.
};

// The level with all other boxes taken off, those outside the floor too.
Level with_only(const Level& level, std::span<const Cell> boxes);

// For a level whose start is known to be lost. Grows a set outward from the suspects until it is
// lost, then cuts it down; a limit leaves it as far as it got. Nothing if the start is solved, or
// if there are spare boxes, where fewer would prove nothing.
std::optional<Culprits> find_culprits(const Level& lost, std::span<const Cell> suspects,
                                      const SolveOptions& options);

}  // namespace sokoscope
