#include "search/algorithm.h"

#include "search/loops.h"

namespace sokoscope {
namespace {

constexpr std::array<AlgorithmTraits, all_algorithms.size()> algorithm_traits{{
    {.name = "bfs",
     .loop = breadth_first,
     .finds_shortest = true,
     .title = "BFS",
     .takes = "oldest state",
     .frontier_title = "Queue, next first",
     .why_next = "has waited longest",
     .summary = "BFS takes the oldest state from the queue."},

    {.name = "dfs",
     .loop = depth_first,
     .priority = [](const Scores& state) { return Priority{-state.depth}; },
     .title = "DFS",
     .takes = "deepest state",
     .frontier_title = "Stack, next first",
     .why_next = "is on top of the stack",
     .summary = "DFS follows the deepest state, and backs up only when it is stuck. Its solutions "
                "can be very long."},

    {.name = "ucs",
     .loop = best_first,
     .priority = [](const Scores& state) { return Priority{state.g}; },
     .keeps_shorter_paths = true,
     .goal_test = GoalTest::on_taking,
     .finds_shortest = true,
     .title = "UCS",
     .takes = "state of lowest g",
     .frontier_title = "Frontier, lowest g first",
     .why_next = "comes first by least g",
     .summary = "Uniform-cost search takes the state with the lowest g, the cost of its path."},

    {.name = "greedy",
     .loop = best_first,
     .priority = [](const Scores& state) { return Priority{state.h}; },
     .uses_h = true,
     .title = "Greedy",
     .takes = "state of lowest h",
     .frontier_title = "Frontier, lowest h first",
     .why_next = "comes first by least h",
     .summary = "Greedy takes the state with the lowest h, a guess at the pushes still needed. It "
                "ignores how long the path is."},

    {.name = "astar",
     .loop = best_first,
     .priority = [](const Scores& state) { return Priority{state.f, state.h}; },
     .uses_h = true,
     .keeps_shorter_paths = true,
     .goal_test = GoalTest::on_taking,
     .finds_shortest = true,
     .title = "A*",
     .takes = "state of lowest g + h",
     .frontier_title = "Frontier, lowest f first",
     .why_next = "comes first by least f = g + h, and then by least h",
     .summary = "A* takes the lowest f = g + h. That is the path so far, plus a low guess at the "
                "pushes still needed."},

    {.name = "ids",
     .loop = iterative_deepening,
     .priority = [](const Scores& state) { return Priority{-state.depth}; },
     .finds_shortest = true,
     .deepens = true,
     .title = "IDS",
     .takes = "deepest state",
     .frontier_title = "Stack, next first",
     .why_next = "is on top of the stack",
     .summary = "Iterative deepening runs DFS again and again, one level deeper each time."},

    {.name = "idastar",
     .loop = iterative_deepening,
     .priority = [](const Scores& state) { return Priority{-state.depth}; },
     .uses_h = true,
     .finds_shortest = true,
     .deepens = true,
     .title = "IDA*",
     .takes = "deepest state",
     .frontier_title = "Stack, next first",
     .why_next = "is on top of the stack",
     .summary = "IDA* runs DFS again and again, with a rising bound on f = g + h."},

    {.name = "bidirectional",
     .loop = bidirectional,
     .priority = [](const Scores& state) { return Priority{state.waits_for_other_wave ? 1 : 0}; },
     .finds_shortest = true,
     .title = "Bidirectional",
     .takes = "oldest state",
     .frontier_title = "Both queues, next first",
     .why_next = "has waited longest in the wave whose turn it is",
     .summary = "One BFS pushes from the start, and another pulls from the goal, until they meet."},
}};

}  // namespace

const AlgorithmTraits& traits_of(Algorithm algorithm) {
    return algorithm_traits[static_cast<int>(algorithm)];
}

Author make_own_search(Recorder& record) {
    const auto game = std::make_shared<Sokoban>(record);
    const Algorithm algorithm = record.options.algorithm;
    // With no backward wave, a bidirectional search is BFS.
    const bool has_one_wave = algorithm == Algorithm::bidirectional && !game->can_list_goals();
    return {game, traits_of(has_one_wave ? Algorithm::bfs : algorithm).loop(*game, record)};
}

Author make_unwatched_search(Recorder& record) {
    if (traits_of(record.options.algorithm).deepens) {
        record.forget_past();
    }
    return make_own_search(record);
}

}  // namespace sokoscope
