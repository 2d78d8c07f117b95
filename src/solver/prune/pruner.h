#pragma once

#include "solver/prune/corral_search.h"
#include "solver/prune/frozen.h"
#include "solver/prune/jam_search.h"

namespace sokoscope::solver {

// All the deadlock tests for one direction of search, and the patterns that they have learnt. A
// test calls a position dead only if it has a proof.
class Pruner {
public:
    // The counter of the rule that proves a position dead, or null.
    using Rule = std::uint64_t SolveCounters::*;

    Pruner(const MoveGenerator& generator, Meter& meter);

    // Runs the tests, the cheapest first. `moved` is the cell that the last box moved to, if known.
    Rule broken_rule(const Situation& situation, std::optional<Cell> moved);

    // A slow test, for a position on which a search is stuck.
    SubsetSearch::Finding examine_closely(const Situation& situation, std::size_t most_states);

    // A position that passed the tests earlier need only be checked against the newer patterns.
    std::size_t pattern_count() const { return patterns_.size(); }
    bool died_since(const Situation& situation, std::size_t pattern_count) const {
        return patterns_.match_since(situation, pattern_count) && cut_by_pattern() != nullptr;
    }

private:
    Rule cut_by_pattern() const;
    Rule broken_by_frozen_boxes(const Situation& situation);

    const MoveGenerator& generator_;
    Meter& meter_;
    FrozenWalls frozen_walls_;
    Patterns patterns_;
    CorralSearch corrals_;
    JamSearch jams_;
};

}  // namespace sokoscope::solver
