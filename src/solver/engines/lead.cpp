#include "solver/engines/lead.h"

#include "solver/shorten/shorten.h"

namespace sokoscope::solver {

Lead::Lead(const Maze& maze, const Trails& trails, Meter& meter)
    : maze_(maze),
      trails_(trails),
      meter_(meter),
      rank_of_start_(rank_of(maze.start_boxes(), maze.count_regions(maze.start_boxes()))) {}

int Lead::rank_of(const Bitboard& boxes, int regions) const {
    constexpr int boxes_worth_a_corral = 2;
    return (boxes & maze_.goals()).count() - boxes_worth_a_corral * regions;
}

void Lead::offer(StoredStateId state, const Bitboard& boxes, int regions) {
    if (const int gain = rank_of(boxes, regions) - rank_of_start_; gain > 0) {
        by_gain_.resize(std::max<std::size_t>(by_gain_.size(), gain + 1), no_state);
        by_gain_[gain] = state;
    }
}

// Ever more seldom, and so that it takes a small share of the work even on a huge level.
void Lead::review(Pruner& pruner) {
    constexpr Work longest_wait = 4'000'000'000;
    const Work started = meter_.work();
    const Work wait = std::min(started, longest_wait);
    give_best(pruner, wait / 100);
    next_review_ = started + std::max(wait, 20 * (meter_.work() - started));
}

void Lead::give_best(Pruner& pruner, Work budget) {
    const auto is_dead = [&](StoredStateId state) {
        constexpr Work work_per_state = 100'000;
        const Situation situation = trails_.situation(state);
        return pruner.broken_rule(situation, std::nullopt) != nullptr ||
               pruner.examine_closely(situation, budget / work_per_state) ==
                   SubsetSearch::Finding::dead;
    };
    // An equally good line would only make the player's picture jump.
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
    std::vector<Shove> pushes = pushes_along(maze_, trails_.path_to(state_given_), meter_);
    shorten(maze_, pushes, budget, meter_);
    meter_.give_lead(gain_given_, maze_.level_pushes(pushes));
}

}  // namespace sokoscope::solver
