#pragma once

#include "solver/prune/subset_search.h"

namespace sokoscope::solver {

// A corral is floor that the player cannot reach, and its fence is the boxes around it. This proves
// a corral dead by searching with only the fence on the board. A box vanishes as soon as it no
// longer keeps the player out of any floor.
class CorralSearch {
public:
    CorralSearch(const MoveGenerator& generator, Patterns& patterns, Meter& meter);

    // The more often the same corral comes up, the longer it is searched.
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
