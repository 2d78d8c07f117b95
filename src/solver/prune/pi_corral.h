#pragma once

#include "solver/board/move_generator.h"

namespace sokoscope::solver {

// The boxes that must be tried next, by PI-corral pruning.
//
// A corral is floor that the player cannot reach, and its fence is the boxes around it. Suppose
// that every solution must push a box of some fence. Suppose also that every first push of the
// fence goes into the corral (I), and that the player can make all those pushes now (P). Such a
// push blocks nothing outside the corral, so it can be made first. The solution then has the same
// number of pushes, though its walks may be longer.
Bitboard urgent_boxes(const MoveGenerator& generator, const Situation& situation, Meter& meter);

}  // namespace sokoscope::solver
