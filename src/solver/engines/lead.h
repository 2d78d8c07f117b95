#pragma once

#include "solver/prune/pruner.h"
#include "solver/store/trails.h"

namespace sokoscope::solver {

// The best try so far: all the help there is while no solution has been found. It leads to the
// position with the most boxes on goals and the fewest corrals, of those not proved dead.
class Lead {
public:
    Lead(const Maze& maze, const Trails& trails, Meter& meter);

    // Of a position on the forward trails.
    void offer(StoredStateId state, const Bitboard& boxes, int regions);
    bool is_due() const { return by_gain_.size() > 1 && meter_.work() >= next_review_; }
    // Drops the positions that have since been proved dead, and gives the meter the best.
    void review(Pruner& pruner);

private:
    int rank_of(const Bitboard& boxes, int regions) const;
    void give_best(Pruner& pruner, Work budget);

    const Maze& maze_;
    const Trails& trails_;
    Meter& meter_;
    int rank_of_start_;
    // By how much they improve on the start. The latest has passed the most tests.
    std::vector<StoredStateId> by_gain_{no_state};
    std::size_t gain_given_ = 0;
    StoredStateId state_given_ = no_state;
    Work next_review_ = 100'000'000;
};

}  // namespace sokoscope::solver
