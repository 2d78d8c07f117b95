#include "search/frontier.h"

namespace sokoscope {

// A shorter path to a stored goal may yet turn up, so A* waits until the goal comes first. One edge
// lowers h by no more than it costs, so there is never a shorter path to a state that has been
// expanded. With a weight on h there may be, and it is let go.
const AlgorithmTraits astar_traits{
    .make_frontier = make_heap,
    .priority = [](const Scores& state) { return Priority{state.f, state.h}; },
    .uses_h = true,
    .keeps_shorter_paths = true,
    .goal_test = GoalTest::on_taking,
    .finds_shortest = true,

    .title = "A*",
    .takes = "state of lowest g + h",
    .frontier_title = "Frontier, lowest f first",
    .why_next = "comes first by least f = g + h, and then by least h",
    .summary =
        "A* takes the lowest f = g + h: the way so far, plus the pushes still needed at "
        "least.",
};

}  // namespace sokoscope
