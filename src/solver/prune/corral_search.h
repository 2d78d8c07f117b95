#pragma once

#include "solver/prune/subset_search.h"

namespace sokoscope::solver {

// Proves corrals dead by playing with their fences alone: a box vanishes once it no longer helps
// to keep the player out of some part of the floor.
class CorralSearch {
public:
    CorralSearch(const MoveGenerator& generator, Patterns& patterns, Meter& meter);

    // A corral that is met again and again is searched harder and harder.
    bool finds_deadlock(const Situation& situation);

private:
    bool is_dead(const Bitboard& fence, Cell inside, Cell player);

    const MoveGenerator& generator_;
    const Maze& maze_;
    Meter& meter_;
    Tallies meetings_;
    SubsetSearch search_;
};

}  // namespace sokoscope::solver
