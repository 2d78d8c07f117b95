#include "solver/engines/portfolio.h"

#include <array>

#include "solver/engines/cheapest_search.h"
#include "solver/engines/delivery.h"
#include "solver/engines/division.h"
#include "solver/engines/greedy_search.h"
#include "solver/engines/jam_prover.h"
#include "solver/engines/optimal_search.h"
#include "solver/engines/restarting_search.h"
#include "solver/insertion/insertion_search.h"
#include "solver/local_search/ruin_and_recreate.h"

namespace sokoscope::solver {

namespace {

constexpr int most_threads_for_any_solution = 64;

// The engines' shares of the work.
constexpr int basic_share = 1;
constexpr int bidirectional_share_by_moves = 20;
constexpr int bidirectional_share_by_pushes = 3;

// A lower bound, and a rough one.
int pushes_per_box(ThreadContext& context) {
    const Maze& maze = context.maze();
    const DistanceTable& distances = context.tables(SearchDirection::forward).distances;
    return Assignment(maze, distances, context.meter())
               .bound(maze.start_boxes(), maze.start_player()) /
           maze.box_count();
}

// Which engine will solve a level is hard to foresee. But two numbers say which are likely: how
// many boxes there are, and how far they must go.
struct Shares {
    explicit Shares(ThreadContext& context) {
        constexpr int few_boxes = 12;
        constexpr int many_boxes = 32;
        constexpr int long_way = 6;
        const int boxes = context.maze().box_count();
        local_search = std::clamp(boxes * boxes / many_boxes, 2, many_boxes);
        if (boxes <= few_boxes) {
            best_first = 8;
            insertion = 2;
        } else if (boxes >= many_boxes && pushes_per_box(context) >= long_way) {
            best_first = 1;
            packing = 6;
        } else if (boxes >= many_boxes) {
            packing = 2;
        }
    }

    int best_first = 3;  // This and the next two are for each direction.
    int feature_space = 3;
    int packing = 4;
    int insertion = 5;
    int local_search = 0;
    int delivery = 8;
};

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
    const Shares shares(context_);
    add<GreedySearch>(shares.best_first, SearchDirection::forward);
    if (maze.is_balanced()) {
        add<GreedySearch>(shares.best_first, SearchDirection::backward);
    }
    add<JamProver>(basic_share);
    if (constexpr int many_boxes = 40; maze.box_count() > many_boxes) {
        add<Delivery>(shares.delivery);
    }
    for (const Strategy& strategy : strategies_for(maze, context_.meter())) {
        const bool has_plan = strategy.tactics[0].plan_margin.has_value();
        add_with_seed<RestartingSearch>(has_plan ? packing : approaching,
                                        has_plan ? shares.packing : shares.feature_space, strategy);
    }
    if (RuinAndRecreate::suits(maze)) {
        add_with_seed<RuinAndRecreate>(local, shares.local_search);
    }
    if (InsertionSearch::suits(maze)) {
        add_with_seed<InsertionSearch>(inserting, shares.insertion);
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
    for (const Work started = meter.work(); !members_.empty() && meter.work() - started < budget;) {
        const auto next = std::ranges::min_element(
            members_, {}, [](const Member& member) { return member.spent / member.share; });
        current_ = next - members_.begin();
        const Work before = meter.work();
        if (!next->engine) {
            next->engine = next->make(next->seed);
        }
        if (meter.leaves_out(next->engine->name())) {
            members_.erase(next);
            continue;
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
