#include "search/frontier.h"

namespace sokoscope {

// Uniform-cost search, or Dijkstra's algorithm: A* with no h. Where edges differ in cost, the first
// goal stored need not be the cheapest, so it waits until a goal comes first.
const AlgorithmTraits ucs_traits{
    .make_frontier = make_heap,
    .priority = [](const Scores& state) { return Priority{state.g}; },
    .keeps_shorter_paths = true,
    .goal_test = GoalTest::on_taking,
    .finds_shortest = true,

    .title = "UCS",
    .takes = "state of lowest g",
    .frontier_title = "Frontier, lowest g first",
    .why_next = "comes first by least g",
    .summary = "Uniform-cost search takes the state with the lowest g, the cost of the way so far.",
};

}  // namespace sokoscope
