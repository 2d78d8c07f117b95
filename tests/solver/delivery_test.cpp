#include "solver/engines/delivery.h"

#include <gtest/gtest.h>

#include "solver/rig.h"

namespace sokoscope::solver {
namespace {

Level open_level_of_a_hundred_boxes() {
    Grid grid(54, 54);
    for (int y = 2; y < 52; y += 5) {
        for (int x = 2; x < 52; x += 5) {
            grid.at(x, y).box = grid.at(x + 2, y + 1).goal = true;
        }
    }
    grid.at(0, 0).player = true;
    return Level(grid);
}

TEST(Delivery, IsTheEngineThatSolvesALargeOpenLevel) {
    const SolveResult result =
        solve(open_level_of_a_hundred_boxes(),
              {.aim = Aim::any, .limits = {.expansions = 2000}, .shorten = false});
    EXPECT_EQ(result.status, Status::solved);
    EXPECT_EQ(result.engine, "direct delivery");
    EXPECT_EQ(result.pushes, 300);
}

TEST(Delivery, TakesEachBoxStraightToItsGoal) {
    Rig rig(open_level_of_a_hundred_boxes());
    Delivery delivery(rig.context);
    ASSERT_EQ(run_engine(delivery), Outcome::solved);
    EXPECT_EQ(delivery.solution().size(), 101) << "the start, and a state for each box";
    EXPECT_TRUE(replay_solution(rig, delivery).solved);
}

}  // namespace
}  // namespace sokoscope::solver
