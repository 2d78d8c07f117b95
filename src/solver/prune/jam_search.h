#pragma once

#include "solver/board/macro_moves.h"
#include "solver/prune/subset_search.h"

namespace sokoscope::solver {

// Finds boxes that block each other without enclosing any floor, as in a room that none of them can
// leave. In this search a box vanishes only when it has a free path to a target. That finds more
// deadlocks than a corral search, but is too slow to run on every position.
class JamSearch {
public:
    JamSearch(const MoveGenerator& generator, Patterns& patterns, Meter& meter);

    SubsetSearch::Finding examine(Situation situation, std::size_t most_states);

private:
    void keep_jammed(Situation& situation);

    const MoveGenerator& generator_;
    MacroMoveFinder macro_moves_;
    SubsetSearch search_;
};

}  // namespace sokoscope::solver
