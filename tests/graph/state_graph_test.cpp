#include "graph/state_graph.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "support/every_position.h"
#include "support/examples.h"
#include "support/random_level.h"

namespace sokoscope::test {
namespace {

constexpr GraphBudget plenty_of_states{200'000};

TEST(StateGraph, WithNoRulesIsEveryPosition) {
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        const Level level = random_level(seed, 5);
        const std::vector<KnownPosition> known = every_position(level);
        const StateGraph graph = explore({level, Metric::moves}, RuleSet::none(), plenty_of_states);
        ASSERT_EQ(graph.states.size(), known.size()) << seed;
        for (StateId state = 0; state < known.size(); ++state) {
            ASSERT_EQ(graph.states.position(state), known[state].position) << seed;
            ASSERT_EQ(graph.distance(state).has_value(), known[state].is_winnable) << seed;
        }
    }
}

// Only the true distances satisfy this equation, and it is checked with forward edges alone.
TEST(StateGraph, EachDistanceIsThatOfTheBestSuccessorPlusItsEdge) {
    for (std::uint32_t seed = 0; seed < 120; ++seed) {
        // The larger boards keep their boxes as a list.
        const Level level = with_weights(
            seed % 8 == 0 ? random_level(seed, 12, 1) : random_level(seed, 5, 2), seed);
        const EdgeCosts costs{1, seed % 2 == 0 ? 1 : 3};
        const StateGraph graph =
            explore({level, static_cast<Metric>(seed % 3), costs},
                    seed % 5 == 0 ? RuleSet::none() : RuleSet::all(), plenty_of_states);
        for (StateId state = 0; graph.is_whole && state < graph.states.size(); ++state) {
            int best = graph.states.is_solved(state) ? 0 : StateGraph::doomed;
            for (const StateSpace::Edge& edge : graph.states.known_edges_from(state)) {
                if (const std::optional<int> rest = graph.distance(edge.to)) {
                    best = std::min(best, edge.cost + *rest);
                }
            }
            ASSERT_EQ(graph.distances[state], best) << seed;
        }
    }
}

TEST(StateGraph, CountsTheCostsOfStepsAndPushes) {
    const auto distance = [](Metric metric, EdgeCosts costs) {
        return explore({one_box_example(), metric, costs}, {}, plenty_of_states).distance(0);
    };
    EXPECT_EQ(distance(Metric::moves, {}), 11);
    EXPECT_EQ(distance(Metric::pushes, {}), 3);
    EXPECT_EQ(distance(Metric::moves, {.step = 1, .push = 2}), 14);
    EXPECT_EQ(distance(Metric::moves, {.step = 0, .push = 1}), 3);
}

TEST(StateGraph, GivesUpOnALargeLevelOrWhenTold) {
    const StateSpace space(seven_box_example(), Metric::moves);
    const auto copy = [&] { return from_plain(to_plain(space)); };
    EXPECT_FALSE(explore(copy(), RuleSet::none(), {1000}).is_whole);
    EXPECT_FALSE(explore(copy(), RuleSet::all(), plenty_of_states, [] { return true; }).is_whole);
    EXPECT_TRUE(explore(copy(), RuleSet::all(), plenty_of_states).is_whole);
}

TEST(StateSpace, IsTheSameAfterAJobHasCarriedIt) {
    for (std::uint32_t seed = 0; seed < 30; ++seed) {
        const Level level = with_weights(random_level(seed, seed % 2 == 0 ? 6 : 14), seed);
        const StateGraph graph = explore({level, static_cast<Metric>(seed % 3)}, {}, {500});
        const StateSpace carried = from_plain(to_plain(graph.states));
        ASSERT_EQ(carried.size(), graph.states.size());
        for (StateId state = 0; state < carried.size(); ++state) {
            ASSERT_EQ(carried.find(graph.states.position(state)), state) << seed;
        }
    }
}

}  // namespace
}  // namespace sokoscope::test
