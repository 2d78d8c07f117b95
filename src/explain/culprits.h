#pragma once

// Finds the culprits of a lost position: a set of boxes that is lost even with no other boxes on
// the board.
//
// Why it is sound: unless there are spare boxes, every box must reach a goal, and taking some boxes
// off the board never blocks the others. So if a set is lost alone, any position that contains it
// is lost. And if a set can be won, so can each part of it.

#include <optional>
#include <span>
#include <vector>

#include "solver/solve.h"

namespace sokoscope {

struct Culprits {
    std::vector<Cell> boxes;  // In reading order. Alone on the board they are proved lost.
    bool is_minimal = false;  // Without any one of them, the rest are proved winnable.
};

// The boxes outside the floor, and then the others by their distance from the nearest suspect.
std::vector<Cell> boxes_outward_from(const Level& level, std::span<const Cell> suspects);

// The level with all other boxes taken off, including those outside the floor.
Level with_only(const Level& level, std::span<const Cell> boxes);

// The start of the level must be known to be lost. Grows a set outward from the suspects until the
// set is lost, and then removes the boxes that are not needed. If a limit stops it, the set may not
// be minimal. Returns nothing if the start is solved, or if there are spare boxes, since a subset
// then proves nothing.
std::optional<Culprits> find_culprits(const Level& lost, std::span<const Cell> suspects,
                                      const SolveOptions& options);

}  // namespace sokoscope
