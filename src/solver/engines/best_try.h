#pragma once

#include "solver/prune/pruner.h"
#include "solver/store/transposition_table.h"

namespace sokoscope::solver {

// When time runs out, the solver offers its most promising position. It prefers many boxes on goals
// and little floor shut off, and skips positions that it can prove lost.
class BestTry {
public:
    BestTry(const Maze& maze, const TranspositionTable& transpositions, Meter& meter);

    // The state must have been reached from the start.
    void offer(StoredStateId state, const Bitboard& boxes, int regions);
    bool is_due() const { return by_gain_.size() > 1 && meter_.work() >= next_review_; }
    // Drops the positions that have since been proved dead, and gives the meter the best.
    void review(Pruner& pruner);

private:
    int rank_of(const Bitboard& boxes, int regions) const;
    void give_best(Pruner& pruner, Work budget);

    const Maze& maze_;
    const TranspositionTable& transpositions_;
    Meter& meter_;
    int rank_of_start_;
    // For each gain over the start, the newest position. It has passed the most deadlock tests.
    std::vector<StoredStateId> by_gain_{no_state};
    std::size_t gain_given_ = 0;
    StoredStateId state_given_ = no_state;
    Work next_review_ = 100'000'000;
};

}  // namespace sokoscope::solver
