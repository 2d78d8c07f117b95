#include "solver/engines/portfolio.h"

#include "solver/engines/cheapest_search.h"
#include "solver/engines/delivery.h"
#include "solver/engines/greedy_search.h"
#include "solver/engines/jam_prover.h"
#include "solver/engines/optimal_search.h"
#include "solver/engines/restarting_search.h"
#include "solver/local_search/ruin_and_recreate.h"

namespace sokoscope::solver {

namespace {

constexpr int most_threads_for_any_solution = 64;

// The engines' shares of the work. Those of the feature-space searches are in tactics.cpp.
constexpr int basic_share = 1;
constexpr int bidirectional_share_by_moves = 20;
constexpr int bidirectional_share_by_pushes = 3;
constexpr int delivery_share = 8;

// Local search gains more when there are many boxes, so its share grows with their number.
int local_search_share(int boxes) {
    constexpr int most_share = 32;  // Reached at 32 boxes.
    return std::clamp(boxes * boxes / most_share, basic_share, most_share);
}

}  // namespace

template <typename Kind, typename... Arguments>
void Portfolio::add(int share, Arguments... arguments) {
    members_.push_back({[&context = context_, arguments...] {
                            return std::make_unique<Kind>(context, arguments...);
                        },
                        share});
}

int Portfolio::most_threads(const Maze& maze, std::optional<Metric> metric) {
    return !metric                                        ? most_threads_for_any_solution
           : maze.is_balanced() && metric != Metric::cost ? 2
                                                          : 1;
}

Portfolio::Portfolio(ThreadContext& context, std::optional<Metric> metric, int thread, int threads)
    : context_(context) {
    if (!metric) {
        add_engines_for_any_solution(thread, threads);
        return;
    }
    if (metric == Metric::cost) {
        add<CheapestSearch>(basic_share);
        return;
    }
    using Ends = OptimalSearch::Ends;
    if (!context.maze().is_balanced()) {
        add<OptimalSearch>(basic_share, *metric, Ends::start);
        return;
    }
    if (thread == 0) {
        add<OptimalSearch>(
            *metric == Metric::moves ? bidirectional_share_by_moves : bidirectional_share_by_pushes,
            *metric, Ends::both);
    }
    // Where the bounds are good, one end is often far easier than the other.
    if (thread == threads - 1) {
        add<OptimalSearch>(basic_share, *metric, Ends::start);
        add<OptimalSearch>(basic_share, *metric, Ends::finish);
    }
}

// Threads work in pairs. One thread of a pair follows packing plans and the other does not. Each
// pair breaks ties differently.
void Portfolio::add_engines_for_any_solution(int thread, int threads) {
    const std::vector<Strategy> strategies = strategies_for(context_.maze());
    const auto has_plans = [](const Strategy& strategy) {
        return strategy.tactics[0].plan_margin.has_value();
    };
    const bool in_pairs = threads > 1 && std::ranges::any_of(strategies, has_plans);
    // These engines use no random numbers, so a copy on another thread would only repeat their
    // work.
    if (thread == 0) {
        add<GreedySearch>(basic_share, SearchDirection::forward);
        if (context_.maze().is_balanced()) {
            add<GreedySearch>(basic_share, SearchDirection::backward);
        }
        add<JamProver>(basic_share);
        if (constexpr int many_boxes = 40; context_.maze().box_count() > many_boxes) {
            add<Delivery>(delivery_share);
        }
    }
    const std::uint64_t seed = in_pairs ? thread / 2 : thread;
    for (const Strategy& strategy : strategies) {
        if (!in_pairs || has_plans(strategy) == (thread % 2 == 1)) {
            add<RestartingSearch>(strategy.share, strategy, seed);
        }
    }
    if (RuinAndRecreate::suits(context_.maze())) {
        add<RuinAndRecreate>(local_search_share(context_.maze().box_count()),
                             static_cast<std::uint64_t>(thread));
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
        if (Observer* observer = meter.observer()) {
            observer->takes_turn(next->engine->name(), next->engine->kind(), before);
        }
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
        if (context_.best_try().is_due()) {
            context_.best_try().review(context_.tables(SearchDirection::forward).pruner);
        }
    }
    return Outcome::searching;
}

}  // namespace sokoscope::solver
