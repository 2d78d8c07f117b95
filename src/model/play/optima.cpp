#include "model/play/optima.h"

#include "core/plain.h"
#include "model/play/advisor.h"

namespace sokoscope {
namespace {

constexpr double seconds_for_an_optimum = 3;

std::optional<int> proved_optimum(const Level& level, Metric metric, std::stop_token stop) {
    SolveOptions options = background_options(std::move(stop));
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

    std::optional<int> run(const std::stop_token& stop) const {
        return proved_optimum(level, metric, stop);
    }
    static std::optional<int> out_of_memory() { return std::nullopt; }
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
        job_.start({level, static_cast<Metric>(unanswered_ - 1)});
    }
}

}  // namespace sokoscope
