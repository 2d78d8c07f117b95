#pragma once

#include "solver/board/move_generator.h"

namespace sokoscope::solver {

// The boxes worth moving next. A corral is floor that the player cannot reach. Suppose that one
// must be disturbed some time, that every conceivable first push of its fence goes into it (I),
// and that the player can make them all now (P). Such a push hinders nothing outside, so it may
// as well come first: the number of pushes is the same, though the walks may be longer.
Bitboard urgent_boxes(const MoveGenerator& generator, const Situation& situation, Meter& meter);

}  // namespace sokoscope::solver
