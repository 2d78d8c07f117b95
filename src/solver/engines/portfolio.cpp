#include "solver/engines/portfolio.h"

#include "solver/engines/cheapest_search.h"
#include "solver/engines/delivery.h"
#include "solver/engines/greedy_search.h"
#include "solver/engines/jam_prover.h"
#include "solver/engines/optimal_search.h"
#include "solver/engines/restarting_search.h"
#include "solver/mend/mending.h"

namespace sokoscope::solver {

template <typename Kind, typename... Arguments>
void Portfolio::add(int share, Arguments... arguments) {
    members_.push_back({[&context = context_, arguments...] {
                            return std::make_unique<Kind>(context, arguments...);
                        },
                        share});
}

int Portfolio::most_threads(const Maze& maze, std::optional<Metric> metric) {
    return !metric ? 64 : maze.is_balanced() && metric != Metric::cost ? 2 : 1;
}

Portfolio::Portfolio(ThreadContext& context, std::optional<Metric> metric, int thread, int threads)
    : context_(context) {
    if (!metric) {
        add_engines_for_any_solution(thread, threads);
        return;
    }
    if (metric == Metric::cost) {
        add<CheapestSearch>(1);
        return;
    }
    using Ends = OptimalSearch::Ends;
    if (!context.maze().is_balanced()) {
        add<OptimalSearch>(1, *metric, Ends::start);
        return;
    }
    if (thread == 0) {
        add<OptimalSearch>(*metric == Metric::moves ? 20 : 3, *metric, Ends::both);
    }
    // Where the bounds are good, one end is often far easier than the other.
    if (thread == threads - 1) {
        add<OptimalSearch>(1, *metric, Ends::start);
        add<OptimalSearch>(1, *metric, Ends::finish);
    }
}

// Threads work in pairs, one with plans and one without, and each pair has its own tie-breaks.
void Portfolio::add_engines_for_any_solution(int thread, int threads) {
    const std::vector<Strategy> strategies = strategies_for(context_.maze());
    const auto has_plans = [](const Strategy& strategy) {
        return strategy.tactics[0].plan_margin.has_value();
    };
    const bool in_pairs = threads > 1 && std::ranges::any_of(strategies, has_plans);
    // These have no tie-breaks to vary, so a second copy would only repeat the first.
    if (thread == 0) {
        add<GreedySearch>(1, Way::push);
        if (context_.maze().is_balanced()) {
            add<GreedySearch>(1, Way::pull);
        }
        add<JamProver>(1);
        if (constexpr int many_boxes = 40; context_.maze().box_count() > many_boxes) {
            add<Delivery>(8);
        }
    }
    const std::uint64_t seed = in_pairs ? thread / 2 : thread;
    for (const Strategy& strategy : strategies) {
        if (!in_pairs || has_plans(strategy) == (thread % 2 == 1)) {
            add<RestartingSearch>(strategy.share, strategy, seed);
        }
    }
    // The more boxes, the more there is to gain from working on them apart.
    if (const int boxes = context_.maze().box_count(); Mending::suits(context_.maze())) {
        add<Mending>(std::clamp(boxes * boxes / 32, 1, 32), static_cast<std::uint64_t>(thread));
    }
}

Outcome Portfolio::run(Work budget) {
    constexpr Work turn = 500'000;
    Meter& meter = context_.meter();
    for (const Work started = meter.work(); meter.work() - started < budget;) {
        const auto next = std::ranges::min_element(
            members_, {}, [](const Member& member) { return member.spent / member.share; });
        current_ = next - members_.begin();
        const Work before = meter.work();
        if (!next->engine) {
            next->engine = next->make();
        }
        meter.set_engine(next->engine->name());
        Outcome outcome = Outcome::searching;
        do {
            outcome = next->engine->step();
        } while (outcome == Outcome::searching && meter.work() - before < turn);
        next->spent += meter.work() - before;
        if (outcome == Outcome::gave_up) {
            members_.erase(next);
        } else if (outcome != Outcome::searching) {
            return outcome;
        }
        if (context_.lead().is_due()) {
            context_.lead().review(context_.tables(Way::push).pruner);
        }
    }
    return Outcome::searching;
}

}  // namespace sokoscope::solver
