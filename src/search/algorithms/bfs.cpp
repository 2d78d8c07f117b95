#include "search/frontier.h"

namespace sokoscope {

// The queue holds at most two layers, the shallower first, so the first goal stored is a nearest.
const AlgorithmTraits bfs_traits{
    .make_frontier = make_queue,
    .finds_shortest = true,

    .title = "BFS",
    .takes = "oldest state",
    .frontier_title = "Queue, next first",
    .why_next = "has waited longest",
    .summary = "BFS takes the oldest state from the queue.",
};

}  // namespace sokoscope
