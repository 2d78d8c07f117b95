#include <gmock/gmock.h>

#include "classroom/dead_grid.h"
#include "classroom/heuristic_plot.h"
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

TEST(HeuristicPlot, ShowsOursAdmissibleAndEachBetterInformed) {
    for (std::uint32_t seed = 0; seed < 90; ++seed) {
        const HeuristicPlot plot = plot_heuristics(with_weights(random_level(seed, 5, 2), seed),
                                                   static_cast<Metric>(seed % 3));
        double share = 0;
        for (const HeuristicPlot::Dots& dots : plot.ours) {
            EXPECT_EQ(summary_of(dots).overestimated, 0U) << seed;
            EXPECT_GE(summary_of(dots).share, share) << seed;
            share = summary_of(dots).share;
        }
    }
}

TEST(HeuristicPlot, ShowsAWeightOrATraceThatOverestimates) {
    const HeuristicPlot plot = plot_heuristics(level_of("@ $."), Metric::moves, "- h=2\nr h=3\n");
    EXPECT_EQ(summary_of(plot.of_trace).states, 2U);
    EXPECT_EQ(summary_of(plot.of_trace).overestimated, 1U);
    EXPECT_EQ(summary_of(plot.ours.back(), 2).overestimated, 1U);
}

}  // namespace
}  // namespace sokoscope::test
