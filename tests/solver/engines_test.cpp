#include <gtest/gtest.h>

#include "core/replay.h"
#include "solver/engines/greedy_search.h"
#include "solver/engines/optimal_search.h"
#include "solver/engines/restarting_search.h"
#include "solver/rig.h"
#include "solver/shorten/reorder.h"
#include "solver/shorten/shorten.h"
#include "support/examples.h"
#include "support/exhaustive.h"

namespace sokoscope::solver {
namespace {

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
                OptimalSearch search(rig.context, metric, ends);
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

// The upper left quarter of a level, mirrored round a player in the middle.
Grid mirrored(const Grid& quarter, bool along_the_diagonal_too) {
    Grid grid(5, 5);
    for (int y = 0; y < 5; ++y) {
        for (int x = 0; x < 5; ++x) {
            const int column = std::min(x, 4 - x);
            const int row = std::min(y, 4 - y);
            grid.at(x, y) = along_the_diagonal_too
                                ? quarter.at(std::min(column, row), std::max(column, row))
                                : quarter.at(column, row);
        }
    }
    grid.at(2, 2) = {.player = true};
    return grid;
}

TEST(Engines, SymmetryLosesNoMoves) {
    int solved = 0;
    for (int placing = 0; placing < 2 * 64; ++placing) {
        Grid quarter(3, 3);
        quarter.at(placing % 8 % 3, placing % 8 / 3).box = true;
        quarter.at(placing / 8 % 8 % 3, placing / 8 % 8 / 3).goal = true;
        const Grid grid = mirrored(quarter, placing >= 64);
        const int boxes = grid.count(&Tile::box);
        if (why_invalid(grid) || boxes > 4 || (boxes == 4 && grid.count(&Tile::goal) != 4) ||
            placing % 8 == placing / 8 % 8 || quarter.at(0, 0).box || quarter.at(1, 0).box ||
            quarter.at(0, 1).box) {
            continue;
        }
        Rig rig{Level(grid)};
        ASSERT_GE(symmetries_of(rig.maze).size(), 4);
        const SolveResult result = solve(rig.level, {.aim = Aim::fewest_moves});
        const auto optimum = test::exhaustive_optimum(rig.level, Metric::moves);
        ASSERT_EQ(result.status, optimum ? Status::solved : Status::unsolvable)
            << grid.to_symbols();
        EXPECT_EQ(result.moves, optimum.value_or(0)) << grid.to_symbols();
        solved += optimum ? 1 : 0;
    }
    EXPECT_GT(solved, 10);
}

TEST(Engines, BestFirstSearchesGiveTheTrueVerdict) {
    for_random_levels(400, [](const Level& level) {
        const bool solvable = test::exhaustive_optimum(level, Metric::moves).has_value();
        for (const SearchDirection direction : directions_for(level)) {
            Rig rig(level);
            GreedySearch search(rig.context, direction);
            ASSERT_EQ(run_engine(search), solvable ? Outcome::solved : Outcome::unsolvable);
            EXPECT_TRUE(!solvable || replay_solution(rig, search).solved);
        }
    });
}

TEST(Engines, EveryTacticSolvesSmallLevelsAndNeverCallsOneUnsolvable) {
    for_random_levels(80, [](const Level& level) {
        const bool solvable = test::exhaustive_optimum(level, Metric::moves).has_value();
        Rig first(level);
        for (const Strategy& strategy : strategies_for(first.maze, first.meter)) {
            for (const Tactic& tactic : strategy.tactics) {
                Rig rig(level);
                RestartingSearch search(rig.context, {strategy.name, {tactic}}, 0);
                ASSERT_EQ(run_engine(search, solvable ? 1'000'000 : 30),
                          solvable ? Outcome::solved : Outcome::searching);
                EXPECT_TRUE(!solvable || replay_solution(rig, search).solved);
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
        RestartingSearch search(rig.context, strategies_for(rig.maze, rig.meter).back(), 0);
        ASSERT_EQ(run_engine(search), Outcome::solved);
        std::vector<BoxMove> pushes = pushes_along(rig.maze, search.solution(), rig.meter);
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

TEST(Engines, ReorderingKeepsASolutionAndSavesMoves) {
    int saved = 0;
    for_random_levels(400, [&](const Level& level) {
        Rig rig(level);
        GreedySearch search(rig.context, SearchDirection::forward);
        if (run_engine(search) != Outcome::solved) {
            return;
        }
        std::vector<BoxMove> pushes = pushes_along(rig.maze, search.solution(), rig.meter);
        const Replay before = replay_pushes(rig, pushes);
        reorder(rig.maze, pushes, rig.meter);
        const Replay after = replay_pushes(rig, pushes);
        EXPECT_TRUE(after.solved);
        EXPECT_EQ(after.pushes, before.pushes);
        EXPECT_LE(after.moves, before.moves);
        saved += before.moves - after.moves;
    });
    EXPECT_GT(saved, 20);
}

}  // namespace
}  // namespace sokoscope::solver
