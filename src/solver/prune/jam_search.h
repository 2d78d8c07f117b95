#pragma once

#include "solver/board/macro_moves.h"
#include "solver/prune/subset_search.h"

namespace sokoscope::solver {

// Finds boxes that jam each other though they shut nothing in, as in a room that none of them can
// leave. Here a box vanishes only when it has a clear macro move to a target. That sees further
// than a corral search, and is too slow for every position.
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
