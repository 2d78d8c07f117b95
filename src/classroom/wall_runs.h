#pragma once

#include <vector>

#include "core/board.h"

namespace sokoscope {

// Whether walls stand on two sides of the cell that meet.
bool lies_in_corner(const Board& board, Cell cell);

// Dead squares as many courses define them, by cell: the corners that are not goals, and each run
// along a wall between two such corners that has no goal. The rule `squares` finds these and more.
std::vector<bool> corners_and_wall_runs(const Board& board);

}  // namespace sokoscope
