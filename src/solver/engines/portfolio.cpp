#include "solver/engines/portfolio.h"

#include <array>

#include "solver/engines/cheapest_search.h"
#include "solver/engines/delivery.h"
#include "solver/engines/division.h"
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
    members_.push_back({[&context = context_, arguments...](std::uint64_t /*seed*/) {
                            return std::make_unique<Kind>(context, arguments...);
                        },
                        share});
}

template <typename Kind, typename... Arguments>
void Portfolio::add_with_seed(Group group, int share, Arguments... arguments) {
    members_.push_back({[&context = context_, arguments...](std::uint64_t seed) {
                            return std::make_unique<Kind>(context, arguments..., seed);
                        },
                        share, group});
}

int Portfolio::most_threads(const Maze& maze, std::optional<Metric> metric) {
    return !metric                                        ? most_threads_for_any_solution
           : maze.is_balanced() && metric != Metric::cost ? 2
                                                          : 1;
}

Portfolio::Portfolio(ThreadContext& context, std::optional<Metric> metric, Seat seat)
    : context_(context) {
    if (!metric) {
        add_engines_for_any_solution();
        keep_engines_of(seat);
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
    if (seat.index == 0) {
        add<OptimalSearch>(
            *metric == Metric::moves ? bidirectional_share_by_moves : bidirectional_share_by_pushes,
            *metric, Ends::both);
    }
    // Where the bounds are good, one end is often far easier than the other.
    if (seat.index == seat.count - 1) {
        add<OptimalSearch>(basic_share, *metric, Ends::start);
        add<OptimalSearch>(basic_share, *metric, Ends::finish);
    }
}

void Portfolio::add_engines_for_any_solution() {
    const Maze& maze = context_.maze();
    add<GreedySearch>(basic_share, SearchDirection::forward);
    if (maze.is_balanced()) {
        add<GreedySearch>(basic_share, SearchDirection::backward);
    }
    add<JamProver>(basic_share);
    if (constexpr int many_boxes = 40; maze.box_count() > many_boxes) {
        add<Delivery>(delivery_share);
    }
    for (const Strategy& strategy : strategies_for(maze)) {
        add_with_seed<RestartingSearch>(strategy.tactics[0].plan_margin ? packing : approaching,
                                        strategy.share, strategy);
    }
    if (RuinAndRecreate::suits(maze)) {
        add_with_seed<RuinAndRecreate>(local, local_search_share(maze.box_count()));
    }
}

void Portfolio::keep_engines_of(Seat seat) {
    std::array<EngineGroup, group_count> groups;
    for (const Member& member : members_) {
        groups[member.group].share += member.share;
        groups[member.group].uses_seed = member.group != with_no_seed;
    }
    const std::vector<std::optional<int>> seeds = seeds_for_seat(groups, seat);
    std::erase_if(members_, [&](const Member& member) { return !seeds[member.group]; });
    for (Member& member : members_) {
        member.seed = seeds[member.group].value_or(0);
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
            next->engine = next->make(next->seed);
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
