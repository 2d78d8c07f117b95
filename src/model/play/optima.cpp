#include "model/play/optima.h"

#include <algorithm>

#include "core/plain.h"
#include "model/background_solver.h"

namespace sokoscope {
namespace {

constexpr double seconds_for_an_optimum = 3;
constexpr int most_seats_for_a_proof = 2;

std::optional<int> proved_optimum(const Level& level, Metric metric, SolveOptions options) {
    options.aim = aim_for(metric);
    options.limits.seconds = seconds_for_an_optimum;
    const SolveResult result = solve(level, options);
    // A solved start has the optimum 0, which no win in play can reach.
    if (result.status != Status::solved || result.optimal != metric || result.pushes == 0) {
        return std::nullopt;
    }
    return metric == Metric::moves ? result.moves : result.pushes;
}

}  // namespace

struct Optima::Prove {
    Level level;
    Metric metric;
    Seat seat;

    std::optional<int> run(const std::stop_token& stop) const {
        return proved_optimum(level, metric, background_options(stop, seat));
    }
    static std::optional<int> out_of_memory() { return std::nullopt; }
    static bool is_final(const std::optional<int>& optimum) { return optimum.has_value(); }
    static int rank_of(const std::optional<int>& /*optimum*/) { return 0; }
};

void Optima::reset() {
    job_.cancel();
    fewest_ = {};
    unanswered_ = 2;
}

void Optima::update(const Level& level, bool may_start) {
    if (const auto answer = job_.take()) {
        fewest_[--unanswered_] = *answer;
    }
    if (may_start && unanswered_ > 0 && !job_.pending()) {
        job_.start({level, static_cast<Metric>(unanswered_ - 1)},
                   std::min(solver_team_size(), most_seats_for_a_proof));
    }
}

}  // namespace sokoscope
