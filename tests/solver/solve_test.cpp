#include "solver/solve.h"

#include <gtest/gtest.h>

#include "support/examples.h"

namespace sokoscope {
namespace {

TEST(Solve, FindsBothOptimaOfTheSevenBoxExample) {
    EXPECT_EQ(solve(test::seven_box_example(), {.aim = Aim::fewest_moves}).moves, 34);
    EXPECT_EQ(solve(test::seven_box_example(), {.aim = Aim::fewest_pushes}).pushes, 12);
}

}  // namespace
}  // namespace sokoscope
