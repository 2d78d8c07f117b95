#include "solver/local_search/ruin_and_recreate.h"

#include <gtest/gtest.h>

#include "core/replay.h"
#include "solver/rig.h"
#include "solver/shorten/shorten.h"
#include "support/examples.h"
#include "support/exhaustive.h"

namespace sokoscope::solver {
namespace {

TEST(RuinAndRecreate, SolvesSmallLevelsAndNeverCallsOneUnsolvable) {
    int solved = 0;
    for_random_levels(600, [&](const Level& level) {
        if (Rig rig(level); RuinAndRecreate::suits(rig.maze)) {
            const bool solvable = test::exhaustive_optimum(level, Metric::moves).has_value();
            RuinAndRecreate search(rig.context, 0);
            ASSERT_EQ(run_engine(search, solvable ? 100'000 : 300),
                      solvable ? Outcome::solved : Outcome::searching);
            EXPECT_TRUE(!solvable || replay_solution(rig, search).solved);
            solved += solvable ? 1 : 0;
        }
    });
    EXPECT_GT(solved, 20);
}

TEST(RuinAndRecreate, SolvesAChequerboardOfSeventyTwoBoxes) {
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
    EXPECT_EQ(result.engine, "ruin and recreate");
}

TEST(RuinAndRecreate, APatchFindsTheSameReachAsTheWholeBoard) {
    int smaller_than_the_board = 0;
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        const Maze maze(test::random_level(seed, 20, 40));
        const Bitboard& boxes = maze.start_boxes();
        Mobility mobility(maze, 8);
        mobility.add_bonus(maze.start_player());
        Patch patch(maze);
        for (const Cell player : maze.floor() - boxes) {
            patch.place(player, boxes, mobility);
            const Bitboard whole = maze.situation(boxes, player).reach;
            const Patch::Reach reach =
                patch.reach_from(patch.bits_of(maze.just(player)), patch.bits_of(boxes));
            ASSERT_EQ(reach.cells, patch.bits_of(whole)) << seed;
            ASSERT_EQ(reach.mobility, mobility.of(whole)) << seed;
            smaller_than_the_board += count_bits(reach.cells) < whole.count() ? 1 : 0;
        }
    }
    EXPECT_GT(smaller_than_the_board, 100);
}

TEST(RuinAndRecreate, TakingBackKeepsTheMovesThatDoNotDependOnIt) {
    Rig rig(
        test::level_of("#########\n"
                       "#@$   . #\n"
                       "# #######\n"
                       "# $ $ ..#\n"
                       "#########"));
    const MoveGenerator generator(rig.maze, SearchDirection::forward);
    const Cell upper = rig.maze.start_boxes().first();
    const Cell lower = upper + 2 * rig.maze.stride();

    HalfSolution half(generator, rig.maze.start_player(), rig.meter);
    for (const Cell box : {upper, lower, Cell(upper + 1), Cell(lower + 1)}) {
        half.add({box, left_side});
    }
    EXPECT_EQ(half.length(), 3) << "the last push is blocked";

    half.take_back(rig.maze.just(upper), 1);
    EXPECT_EQ(half.length(), 1);
    EXPECT_TRUE(half.end().boxes.has(upper) && half.end().boxes.has(lower + 1));
}

TEST(RuinAndRecreate, AHalfDropsTheMovesThatGoInACircle) {
    Rig rig(
        test::level_of("########\n"
                       "#      #\n"
                       "#@$   .#\n"
                       "#      #\n"
                       "########"));
    const MoveGenerator generator(rig.maze, SearchDirection::forward);
    const Cell box = rig.maze.start_boxes().first();

    HalfSolution half(generator, rig.maze.start_player(), rig.meter);
    half.add({box, left_side});
    half.add({Cell(box + 1), left_side});
    ASSERT_EQ(half.length(), 2);
    half.add({Cell(box + 2), right_side});
    EXPECT_EQ(half.length(), 1);
    EXPECT_TRUE(half.end().boxes.has(box + 1));
}

}  // namespace
}  // namespace sokoscope::solver
