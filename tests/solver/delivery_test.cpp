#include <gtest/gtest.h>

#include "core/replay.h"
#include "solver/solve.h"

namespace sokoscope::test {
namespace {

TEST(Delivery, SolvesAnOpenLevelOfAHundredBoxes) {
    Grid grid(54, 54);
    for (int y = 2; y < 52; y += 5) {
        for (int x = 2; x < 52; x += 5) {
            grid.at(x, y).box = grid.at(x + 2, y + 1).goal = true;
        }
    }
    grid.at(0, 0).player = true;
    const Level level(grid);
    const SolveResult result =
        solve(level, {.aim = Aim::any, .limits = {.expansions = 2000}, .shorten = false});
    EXPECT_TRUE(replay(level, result.route).solved);
    EXPECT_EQ(result.pushes, 300);
}

}  // namespace
}  // namespace sokoscope::test
