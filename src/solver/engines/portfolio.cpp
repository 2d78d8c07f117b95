#include "solver/engines/portfolio.h"

#include "solver/engines/campaign.h"
#include "solver/engines/greedy_search.h"
#include "solver/engines/optimal_search.h"

namespace sokoscope::solver {

template <typename Kind, typename... Arguments>
void Portfolio::add(int share, Arguments... arguments) {
    members_.push_back({[&workshop = workshop_, arguments...] {
                            return std::make_unique<Kind>(workshop, arguments...);
                        },
                        share});
}

int Portfolio::most_threads(const Maze& maze, std::optional<Metric> metric) {
    return !metric ? 64 : maze.is_balanced() ? 2 : 1;
}

Portfolio::Portfolio(Workshop& workshop, std::optional<Metric> metric, int thread, int threads)
    : workshop_(workshop) {
    if (!metric) {
        add_engines_for_any_solution(thread);
        return;
    }
    if (thread == 0) {
        add<OptimalSearch>(1, Way::push, *metric);
    }
    if (workshop.maze().is_balanced() && thread == threads - 1) {
        add<OptimalSearch>(1, Way::pull, *metric);
    }
}

void Portfolio::add_engines_for_any_solution(std::uint64_t seed) {
    add<GreedySearch>(1, Way::push);
    if (workshop_.maze().is_balanced()) {
        add<GreedySearch>(1, Way::pull);
    }
    for (const Strategy& strategy : strategies_for(workshop_.maze())) {
        add<Campaign>(strategy.share, strategy, seed);
    }
}

Outcome Portfolio::run(Work budget) {
    constexpr Work turn = 500'000;
    Meter& meter = workshop_.meter();
    for (const Work started = meter.work(); meter.work() - started < budget;) {
        const auto next = std::ranges::min_element(
            members_, {}, [](const Member& member) { return member.spent / member.share; });
        current_ = next - members_.begin();
        const Work before = meter.work();
        if (!next->engine) {
            next->engine = next->make();
        }
        meter.set_engine(next->engine->name());
        do {
            if (const Outcome outcome = next->engine->step(); outcome != Outcome::searching) {
                return outcome;
            }
        } while (meter.work() - before < turn);
        next->spent += meter.work() - before;
    }
    return Outcome::searching;
}

}  // namespace sokoscope::solver
