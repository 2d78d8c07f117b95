#include "classroom/state_graph.h"

#include <gtest/gtest.h>

#include "support/every_position.h"
#include "support/examples.h"
#include "support/random_level.h"

namespace sokoscope::test {
namespace {

TEST(StateGraph, WithNoRulesIsEveryPosition) {
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        const Level level = random_level(seed, 5);
        const std::vector<KnownPosition> known = every_position(level);
        StateGraph graph(level, Metric::moves, RuleSet::none());
        graph.advance();
        ASSERT_EQ(graph.size(), known.size()) << seed;
        for (StateId state = 0; state < known.size(); ++state) {
            ASSERT_EQ(graph.position(state), known[state].position) << seed;
            ASSERT_EQ(graph.is_winnable(state), known[state].is_winnable) << seed;
        }
    }
}

TEST(StateGraph, MoreRulesLeaveFewerDoomedStatesAndAllTheWinnable) {
    const Level level = level_of("      \n $ $. \n @$.  \n   .  \n");
    StateGraph bare(level, Metric::pushes, RuleSet::none());
    StateGraph pruned(level, Metric::pushes, {Rule::corners, Rule::squares});
    bare.advance();
    while (pruned.is_working()) {
        pruned.advance(Clock::now());
    }
    EXPECT_EQ(pruned.stage(), StateGraph::Stage::done);
    EXPECT_GT(pruned.winnable_count(), 0U);
    EXPECT_EQ(pruned.winnable_count(), bare.winnable_count());
    EXPECT_EQ(pruned.doomed_count(), bare.doomed_count() - bare.group(Rule::corners).states -
                                         bare.group(Rule::squares).states);
    EXPECT_EQ(pruned.group(Rule::corners).states, 0U);
    EXPECT_GT(pruned.group(Rule::freeze).states, 0U);
}

TEST(StateGraph, ListsTheFatalPushesFirst) {
    StateGraph graph(one_box_example(), Metric::moves, {Rule::corners});
    graph.advance();
    const StateGraph::Group& group = graph.group(Rule::squares);
    ASSERT_GT(group.miss_count(), 1U);
    const Miss first = group.miss(0);
    EXPECT_FALSE(graph.is_winnable(first.state));
    EXPECT_EQ(graph.evidence_for(first).value().rule, Rule::squares);
    EXPECT_EQ(first.fatal_push.value().box, graph.position(first.state).player);
    EXPECT_FALSE(group.miss(group.miss_count() - 1).fatal_push);
}

TEST(StateGraph, GivesUpOnALargeLevel) {
    StateGraph graph(seven_box_example(), Metric::moves, RuleSet::none(), 1000);
    graph.advance();
    EXPECT_EQ(graph.stage(), StateGraph::Stage::too_large);
}

}  // namespace
}  // namespace sokoscope::test
