#include "search/frontier.h"

namespace sokoscope {

const AlgorithmTraits greedy_traits{
    .make_frontier = make_heap,
    .priority = [](const Scores& state) { return Priority{state.h}; },
    .uses_h = true,

    .title = "Greedy",
    .takes = "state of lowest h",
    .frontier_title = "Frontier, lowest h first",
    .why_next = "comes first by least h",
    .summary =
        "Greedy takes the state with the lowest h, the pushes still needed at least, "
        "however it got there.",
};

}  // namespace sokoscope
