#include "model/watch/misses.h"

#include <gtest/gtest.h>

#include "support/examples.h"

namespace sokoscope::test {
namespace {

TEST(Misses, MoreRulesLeaveFewerDoomedStatesAndAllTheWinnable) {
    const Level level = level_of("      \n $ $. \n @$.  \n   .  \n");
    const Misses bare = answer(FindMisses{level, Metric::pushes, RuleSet::none()});
    const Misses pruned = answer(FindMisses{level, Metric::pushes, {Rule::corners, Rule::squares}});
    EXPECT_GT(pruned.winnable, 0U);
    EXPECT_EQ(pruned.winnable, bare.winnable);
    EXPECT_EQ(pruned.doomed(),
              bare.doomed() - bare.group(Rule::corners).states - bare.group(Rule::squares).states);
    EXPECT_EQ(pruned.group(Rule::corners).states, 0U);
    EXPECT_GT(pruned.group(Rule::freeze).states, 0U);
}

TEST(Misses, ListTheFatalPushesFirst) {
    const Misses misses = answer(FindMisses{one_box_example(), Metric::moves, {Rule::corners}});
    const std::vector<Miss>& shown = misses.group(Rule::squares).shown;
    ASSERT_GT(shown.size(), 1U);
    EXPECT_EQ(misses.evidence_for(shown[0]).value().rule, Rule::squares);
    EXPECT_EQ(shown[0].fatal_push.value().box,
              misses.space.value().position(shown[0].state).player);
    EXPECT_FALSE(shown.back().fatal_push);
}

TEST(Misses, AreNotSoughtOnALargeLevel) {
    const FindMisses request{seven_box_example(), Metric::moves, RuleSet::none(), {1000}};
    EXPECT_FALSE(answer(request).space);
}

}  // namespace
}  // namespace sokoscope::test
