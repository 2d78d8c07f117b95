#pragma once

#include "solver/board/journeys.h"
#include "solver/prune/subset_search.h"

namespace sokoscope::solver {

// Finds boxes that jam each other though they shut nothing in, as in a room that none of them can
// leave. Here a box vanishes only when it has a clear journey to a target. That sees further than
// a corral search, and is too slow for every position.
class JamSearch {
public:
    JamSearch(const Course& course, Patterns& patterns, Meter& meter);

    SubsetSearch::Finding examine(Situation situation, std::size_t most_states);

private:
    void keep_jammed(Situation& situation);

    const Course& course_;
    JourneyFinder journeys_;
    SubsetSearch search_;
};

}  // namespace sokoscope::solver
