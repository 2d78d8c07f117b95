#include "search/frontier.h"

namespace sokoscope {

const AlgorithmTraits dfs_traits{
    .make_frontier = make_stack,
    .priority = [](const Scores& state) { return Priority{-state.depth}; },

    .title = "DFS",
    .takes = "deepest state",
    .frontier_title = "Stack, next first",
    .why_next = "is on top of the stack",
    .summary =
        "DFS follows the deepest state, and backs up only when it is stuck. Its solutions "
        "can be very long.",
};

}  // namespace sokoscope
