#include "solver/engines/optimal_search.h"

namespace sokoscope::solver {

// Colour the board like a chessboard. Every push takes a box to the other colour. So if all goals
// must be filled, the numbers of pushes of any two solutions differ by a multiple of two.
OptimalSearch::OptimalSearch(ThreadContext& context, Metric metric, Ends ends)
    : observer_(context.meter().observer()),
      ends_(ends),
      least_gain_(metric == Metric::pushes && context.maze().is_balanced() ? 2 : 1),
      forward_(context, SearchDirection::forward, metric, best_) {
    if (ends != Ends::start) {
        backward_.emplace(context, SearchDirection::backward, metric, best_)
            .open(&forward_, ends != Ends::both);
    }
    forward_.open(backward_ ? &*backward_ : nullptr, ends != Ends::both);
    // At the start the player may be far from any box, and the backward half never has such a
    // state. It can only meet the successors of the start.
    if (forward_.open_count() > 0) {
        forward_.expand_next();
    }
}

std::string_view OptimalSearch::name() const {
    constexpr std::array<std::string_view, 3> names{"A* search", "backward A* search",
                                                    "bidirectional A* search"};
    return names[static_cast<int>(ends_)];
}

// No solution that is still to be found costs less than half of this.
int OptimalSearch::twice_the_least() const {
    if (forward_.open_count() == 0 || (backward_ && backward_->open_count() == 0)) {
        return 2 * unreachable;
    }
    return (ends_ != Ends::finish ? forward_.least_priority() : 0) +
           (backward_ ? backward_->least_priority() : 0);
}

bool OptimalSearch::is_proved() const {
    return twice_the_least() > 2 * (best_.cost - least_gain_);
}

void OptimalSearch::report() {
    if (best_.cost < reported_cost_) {
        reported_cost_ = best_.cost;
        observer_->finds(solution(), forward_.path_from(best_.forward).size() - 1);
    }
    if (const int least = std::min(best_.cost, (twice_the_least() + 1) / 2); least < unreachable) {
        observer_->bounds(least);
    }
}

Outcome OptimalSearch::step() {
    if (observer_ != nullptr) {
        report();
    }
    if (is_proved()) {
        return best_.cost == unreachable ? Outcome::unsolvable : Outcome::solved;
    }
    const bool backward =
        ends_ == Ends::finish || (backward_ && backward_->open_count() < forward_.open_count());
    (backward ? *backward_ : forward_).expand_next();
    return Outcome::searching;
}

Path OptimalSearch::solution() const {
    Path path = forward_.path_from(best_.forward);
    std::ranges::reverse(path);
    if (backward_) {
        const Path rest = backward_->path_from(best_.backward);
        path.insert(path.end(), rest.begin(), rest.end());
    }
    return path;
}

}  // namespace sokoscope::solver
