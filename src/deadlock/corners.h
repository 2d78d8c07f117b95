#pragma once

// The `corners` rule: a box off goal with walls on two adjacent sides is lost.
//
// Why it is sound: a push needs free floor on both sides of the box, one for the player and one
// for the box. A wall above or below forbids both vertical pushes, and a wall to the left or right
// both horizontal ones. So the box stays off goal for ever.

#include <vector>

#include "deadlock/rule.h"

namespace sokoscope {

// In reading order. Empty on a board with spare boxes.
std::vector<Cell> dead_corners(const Board& board);

Evidence corner_evidence(const Board& board, Cell box);

// Whether walls stand on two sides of the cell that meet. It may be a goal.
bool lies_in_corner(const Board& board, Cell cell);

}  // namespace sokoscope
