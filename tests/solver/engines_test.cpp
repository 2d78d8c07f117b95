#include <gtest/gtest.h>

#include "core/replay.h"
#include "solver/engines/campaign.h"
#include "solver/engines/greedy_search.h"
#include "solver/engines/optimal_search.h"
#include "solver/exhaustive.h"
#include "solver/rig.h"
#include "solver/shorten/shorten.h"
#include "support/examples.h"

namespace sokoscope::solver {
namespace {

Outcome run_engine(Engine& engine, int most_steps = 1'000'000) {
    Outcome outcome = Outcome::searching;
    while (outcome == Outcome::searching && most_steps-- > 0) {
        outcome = engine.step();
    }
    return outcome;
}

Replay replay_pushes(const Rig& rig, const std::vector<Shove>& shoves) {
    std::vector<Push> pushes;
    pushes.reserve(shoves.size());
    for (const Shove shove : shoves) {
        pushes.push_back(rig.maze.level_push(shove));
    }
    return replay(rig.level, route_through(rig.level, pushes).value_or(Route{}));
}

Replay replay_solution(Rig& rig, const Engine& engine) {
    return replay_pushes(rig, pushes_along(rig.maze, engine.solution(), rig.meter));
}

TEST(Engines, OptimalSearchesFindTheOptimumFromOneEndOrBoth) {
    for_random_levels(400, [](const Level& level) {
        for (const Metric metric : {Metric::moves, Metric::pushes}) {
            const auto optimum = test::exhaustive_optimum(level, metric);
            using Ends = OptimalSearch::Ends;
            for (const Ends ends : {Ends::start, Ends::finish, Ends::both}) {
                Rig rig(level);
                if (ends != Ends::start && !rig.maze.is_balanced()) {
                    continue;
                }
                OptimalSearch search(rig.workshop, metric, ends);
                ASSERT_EQ(run_engine(search), optimum ? Outcome::solved : Outcome::unsolvable);
                if (optimum) {
                    const Replay played = replay_solution(rig, search);
                    EXPECT_TRUE(played.solved);
                    EXPECT_EQ(metric == Metric::moves ? played.moves : played.pushes, optimum);
                }
            }
        }
    });
}

TEST(Engines, BestFirstSearchesGiveTheTrueVerdict) {
    for_random_levels(400, [](const Level& level) {
        const bool solvable = test::exhaustive_optimum(level, Metric::moves).has_value();
        for (const Way way : ways_for(level)) {
            Rig rig(level);
            GreedySearch search(rig.workshop, way);
            ASSERT_EQ(run_engine(search), solvable ? Outcome::solved : Outcome::unsolvable);
            EXPECT_TRUE(!solvable || replay_solution(rig, search).solved);
        }
    });
}

TEST(Engines, EveryTacticSolvesSmallLevelsAndNeverCallsOneUnsolvable) {
    for_random_levels(80, [](const Level& level) {
        const bool solvable = test::exhaustive_optimum(level, Metric::moves).has_value();
        for (const Strategy& strategy : strategies_for(Maze(level))) {
            for (const Tactic& tactic : strategy.tactics) {
                Rig rig(level);
                Campaign campaign(rig.workshop, {strategy.name, 1, {tactic}}, 0);
                ASSERT_EQ(run_engine(campaign, solvable ? 1'000'000 : 30),
                          solvable ? Outcome::solved : Outcome::searching);
                EXPECT_TRUE(!solvable || replay_solution(rig, campaign).solved);
            }
        }
    });
}

TEST(Engines, ShorteningKeepsASolutionAndIsExactForTwoBoxes) {
    int saved = 0;
    for_random_levels(400, [&](const Level& level) {
        Rig rig(level);
        const auto optimum = test::exhaustive_optimum(level, Metric::pushes);
        if (!optimum) {
            return;
        }
        Campaign campaign(rig.workshop, strategies_for(rig.maze).back(), 0);
        ASSERT_EQ(run_engine(campaign), Outcome::solved);
        std::vector<Shove> pushes = pushes_along(rig.maze, campaign.solution(), rig.meter);
        const int before = static_cast<int>(pushes.size());
        shorten(rig.maze, pushes, 1'000'000'000, rig.meter);
        const Replay played = replay_pushes(rig, pushes);
        EXPECT_TRUE(played.solved);
        EXPECT_LE(played.pushes,
                  rig.maze.is_balanced() && rig.maze.box_count() <= 2 ? *optimum : before);
        saved += before - played.pushes;
    });
    EXPECT_GT(saved, 20);
}

}  // namespace
}  // namespace sokoscope::solver
