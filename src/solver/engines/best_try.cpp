#include "solver/engines/best_try.h"

#include "solver/shorten/shorten.h"

namespace sokoscope::solver {

BestTry::BestTry(const Maze& maze, const TranspositionTable& transpositions, Meter& meter)
    : maze_(maze),
      transpositions_(transpositions),
      meter_(meter),
      rank_of_start_(rank_of(maze.start_boxes(), maze.count_regions(maze.start_boxes()))) {}

int BestTry::rank_of(const Bitboard& boxes, int regions) const {
    constexpr int boxes_worth_a_corral = 2;
    return (boxes & maze_.goals()).count() - boxes_worth_a_corral * regions;
}

void BestTry::offer(StoredStateId state, const Bitboard& boxes, int regions) {
    if (const int gain = rank_of(boxes, regions) - rank_of_start_; gain > 0) {
        by_gain_.resize(std::max<std::size_t>(by_gain_.size(), gain + 1), no_state);
        by_gain_[gain] = state;
    }
}

// Reviews become rarer as the search goes on, and take only a small share of the work even on a
// huge level.
void BestTry::review(Pruner& pruner) {
    constexpr Work longest_wait = 4'000'000'000;
    constexpr Work wait_per_budget = 100;
    constexpr Work least_wait_per_work_done = 20;
    const Work started = meter_.work();
    const Work wait = std::min(started, longest_wait);
    give_best(pruner, wait / wait_per_budget);
    next_review_ = started + std::max(wait, least_wait_per_work_done * (meter_.work() - started));
}

void BestTry::give_best(Pruner& pruner, Work budget) {
    const auto is_dead = [&](StoredStateId state) {
        constexpr Work work_per_state = 100'000;
        const Situation situation = transpositions_.situation(state);
        return pruner.broken_rule(situation, std::nullopt) != nullptr ||
               pruner.examine_closely(situation, budget / work_per_state) ==
                   SubsetSearch::Finding::dead;
    };
    // Keep the last answer unless there is a better one, so that the user's picture does not jump.
    if (gain_given_ > 0 && !is_dead(state_given_)) {
        if (gain_given_ + 1 == by_gain_.size()) {
            return;
        }
        by_gain_[gain_given_] = state_given_;
    }
    while (by_gain_.size() > 1 && (by_gain_.back() == no_state || is_dead(by_gain_.back()))) {
        by_gain_.pop_back();
    }
    gain_given_ = by_gain_.size() - 1;
    state_given_ = by_gain_.back();
    std::vector<BoxMove> pushes =
        pushes_along(maze_, transpositions_.path_to(state_given_), meter_);
    shorten(maze_, pushes, budget, meter_);
    meter_.give_best_try(gain_given_, maze_.level_pushes(pushes));
}

}  // namespace sokoscope::solver
