// Best-first search always expands the state that looks best. g is the cost of the path to a state,
// and h is a lower bound on the cost from there to a goal. Three searches share this loop:
//
//     Uniform-cost search takes the lowest g. It is also known as Dijkstra's algorithm.
//     Greedy search takes the lowest h.
//     A* takes the lowest g + h.
//
// The first path to a state need not be the cheapest. So UCS and A* replace it when they find a
// cheaper one, and they accept a goal only when it is the best state that is left. Our heuristics
// are consistent: one move lowers h by no more than it costs. That is why a state that has been
// expanded never gets a cheaper path. Greedy search promises nothing, and takes the first goal.

#include "search/loops.h"

namespace sokoscope {

Pausable best_first(Sokoban& game, Recorder& record) {
    Visited visited(record);
    const bool is_greedy = record.options.algorithm == Algorithm::greedy;

    // Mark the start as visited.
    const StateId start = visited.add(game.start(), no_parent);
    // Put the start on the frontier.
    auto& frontier = record.make_frontier<PriorityQueue>(record);
    frontier.add(start, 0, game.h(game.start()));

    // While the frontier is not empty:
    while (!frontier.empty()) {
        // Take the state of lowest g, h or g + h.
        const State state = visited[frontier.take()];
        // If it is solved, return its path.
        if (game.is_solved(state)) {
            co_return record.solved(state.id);
        }
        co_await record.expanding(state);

        // For each move that is not blocked:
        for (const Move& move : game.moves(state)) {
            // If a rule says dead, prune it.
            if (const std::optional<Rule> rule = game.deadlock(state, move)) {
                record.pruned(move, *rule);
                continue;
            }
            const State next = game.after(state, move);
            const int g = visited.g(state.id) + game.cost(state, move);

            // If it is visited, keep the best path.
            if (visited.contains(next)) {
                if (!is_greedy && frontier.has_costlier_path_to(next, g)) {
                    const StateId known = visited.find(next);
                    visited.change_parent(known, state.id);
                    frontier.add(known, g, game.h(next));
                } else {
                    record.duplicate();
                }
                continue;
            }
            // Mark it, and note its parent.
            const StateId child = visited.add(next, state.id);
            // Add it to the frontier.
            frontier.add(child, g, game.h(next));
            // If it is solved, return its path.
            if (is_greedy && game.is_solved(next)) {
                co_return record.solved(child);
            }
        }
    }
    // Return "no solution".
    record.unsolvable();
}

}  // namespace sokoscope
