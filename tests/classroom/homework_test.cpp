#include <gmock/gmock.h>

#include "classroom/dead_grid.h"
#include "support/examples.h"
#include "support/random_level.h"

namespace sokoscope::test {
namespace {

const RuleSet dead_square_rules{Rule::corners, Rule::squares};

TEST(DeadGrid, OurOwnIsRightOnEveryLevel) {
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        const Level level = random_level(seed);
        const DeadGrade grade =
            grade_dead_grid(dead_grid_of(level, dead_square_rules), level, dead_square_rules);
        EXPECT_TRUE(grade.match()) << seed << grade.message;
    }
}

TEST(DeadGrid, TellsUnsoundFromMissed) {
    const Level level = level_of("######\n#    #\n# $@ #\n#   .#\n######");
    EXPECT_EQ(dead_grid_of(level, dead_square_rules), "######\n#XXXX#\n#X$@ #\n#X  .#\n######\n");
    const std::string text = "My answer\n  ######\n  #x  X#\n  #X   #\n  #X  X#\n  ######";
    const DeadGrade grade = grade_dead_grid(text, level, dead_square_rules);
    EXPECT_THAT(grade.unsound, testing::ElementsAre(level.board.cell_at(4, 3)));
    EXPECT_THAT(grade.missed,
                testing::ElementsAre(level.board.cell_at(2, 1), level.board.cell_at(3, 1)));
    EXPECT_THAT(grade_dead_grid(text, level, {Rule::corners}).missed, testing::IsEmpty());
    EXPECT_THROW(grade_dead_grid("#####\n#X X#\n#####", level, dead_square_rules),
                 std::invalid_argument);
}

TEST(DeadGrid, AcceptsACellThatOnlyThePlayersReachMakesDead) {
    // A box pushed through the doorway shuts the player out of the side to push it from.
    const Level level = level_of("######\n#  #.#\n#@$  #\n#  # #\n######");
    EXPECT_THAT(grade_dead_grid("######\n#  # #\n# X X#\n#  # #\n######", level, {}).unsound,
                testing::ElementsAre(level.board.cell_at(4, 2)));
}

}  // namespace
}  // namespace sokoscope::test
