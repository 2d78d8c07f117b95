#include "solver/mend/mending.h"

#include <gtest/gtest.h>

#include "core/replay.h"
#include "solver/rig.h"
#include "solver/shorten/shorten.h"
#include "support/examples.h"
#include "support/exhaustive.h"

namespace sokoscope::solver {
namespace {

Outcome mend(Rig& rig, int most_steps) {
    Mending mending(rig.context, 0);
    Outcome outcome = Outcome::searching;
    while (outcome == Outcome::searching && most_steps-- > 0) {
        outcome = mending.step();
    }
    if (outcome == Outcome::solved) {
        const auto pushes =
            rig.maze.level_pushes(pushes_along(rig.maze, mending.solution(), rig.meter));
        EXPECT_TRUE(replay(rig.level, route_through(rig.level, pushes).value_or(Route{})).solved);
    }
    return outcome;
}

TEST(Mending, SolvesSmallLevelsAndNeverCallsOneUnsolvable) {
    int solved = 0;
    for_random_levels(600, [&](const Level& level) {
        if (Rig rig(level); Mending::suits(rig.maze)) {
            const bool solvable = test::exhaustive_optimum(level, Metric::moves).has_value();
            ASSERT_EQ(mend(rig, solvable ? 100'000 : 300),
                      solvable ? Outcome::solved : Outcome::searching);
            solved += solvable ? 1 : 0;
        }
    });
    EXPECT_GT(solved, 20);
}

TEST(Mending, SolvesAChequerboardOfSeventyTwoBoxes) {
    Grid grid(16, 16);
    for (int y = 2; y < 14; ++y) {
        for (int x = 2; x < 14; ++x) {
            grid.at(x, y) = (x + y) % 2 == 0 ? Tile{.box = true} : Tile{.goal = true};
        }
    }
    grid.at(0, 0).player = true;
    const SolveResult result =
        solve(Level(grid), {.aim = Aim::any, .limits = {.expansions = 300'000}, .shorten = false});
    EXPECT_EQ(result.status, Status::solved);
    EXPECT_EQ(result.engine, "mending");
}

TEST(Mending, APatchFindsTheSameReachAsTheWholeBoard) {
    int smaller_than_the_board = 0;
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        const Maze maze(test::random_level(seed, 20, 40));
        const Bitboard& boxes = maze.start_boxes();
        Worth worth(maze, 8);
        worth.prize(maze.start_player());
        Patch patch(maze);
        for (const Cell player : maze.floor() - boxes) {
            patch.place(player, boxes, worth);
            const Bitboard whole = maze.situation(boxes, player).reach;
            const Patch::Reach reach =
                patch.reach_from(patch.bits_of(maze.just(player)), patch.bits_of(boxes));
            ASSERT_EQ(reach.cells, patch.bits_of(whole)) << seed;
            ASSERT_EQ(reach.worth, worth.of(whole)) << seed;
            smaller_than_the_board += count_bits(reach.cells) < whole.count() ? 1 : 0;
        }
    }
    EXPECT_GT(smaller_than_the_board, 100);
}

TEST(Mending, TakingBackKeepsTheShovesThatDoNotDependOnIt) {
    Rig rig(
        test::level_of("#########\n"
                       "#@$   . #\n"
                       "# #######\n"
                       "# $ $ ..#\n"
                       "#########"));
    const MoveGenerator generator(rig.maze, Way::push);
    const Cell upper = rig.maze.start_boxes().first();
    const Cell lower = upper + 2 * rig.maze.offset(2);
    constexpr Side from_the_left = 3;
    Line line(generator, rig.maze.start_player(), rig.meter);
    for (const Cell box : {upper, lower, Cell(upper + 1), Cell(lower + 1)}) {
        line.add({box, from_the_left});
    }
    EXPECT_EQ(line.length(), 3) << "the last push is blocked";

    line.take_back(rig.maze.just(upper), 1);
    EXPECT_EQ(line.length(), 1);
    EXPECT_TRUE(line.end().boxes.has(upper) && line.end().boxes.has(lower + 1));
}

}  // namespace
}  // namespace sokoscope::solver
