#include "model/play/optima.h"

#include <algorithm>

namespace sokoscope {
namespace {

constexpr double seconds_for_an_optimum = 3;
constexpr int most_seats_for_a_proof = 2;

}  // namespace

void Optima::reset() {
    job_.cancel();
    fewest_ = {};
    unanswered_ = 2;
}

void Optima::update(const Level& level, bool may_start) {
    if (const auto answer = job_.take()) {
        --unanswered_;
        // A solved start has the optimum 0, which no win in play can reach.
        if (answer->optimal == static_cast<Metric>(unanswered_) && answer->pushes > 0) {
            fewest_[unanswered_] =
                answer->optimal == Metric::moves ? answer->moves : answer->pushes;
        }
    }
    if (may_start && unanswered_ > 0 && !job_.pending()) {
        job_.start({level, aim_for(static_cast<Metric>(unanswered_ - 1)), seconds_for_an_optimum},
                   std::min(solver_team_size(), most_seats_for_a_proof));
    }
}

}  // namespace sokoscope
