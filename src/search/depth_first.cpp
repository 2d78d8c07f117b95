// Depth-first search is breadth_first.cpp with a stack in place of the queue.
//
// The stack gives out the newest state first, so the search follows one path for as long as it can.
// It finds a solution if there is one, but that solution may be very long.

#include "search/loops.h"

namespace sokoscope {

Pausable depth_first(Sokoban& game, Recorder& record) {
    Visited visited(record);
    // Mark the start as visited.
    const StateId start = visited.add(game.start(), no_parent);
    // Put the start on the stack.
    auto& stack = record.make_frontier<Stack>();
    stack.add(start);
    if (game.is_solved(game.start())) {
        co_return record.solved(start);
    }

    // While the stack is not empty:
    while (!stack.empty()) {
        // Take the deepest state.
        const State state = visited[stack.take()];
        co_await record.expanding(state);

        // For each move that is not blocked:
        for (const Move& move : game.moves(state)) {
            // If a rule says dead, prune it.
            if (const std::optional<Rule> rule = game.deadlock(state, move)) {
                record.pruned(move, *rule);
            } else if (const State next = game.after(state, move); visited.contains(next)) {
                // If it is visited, skip it.
                record.duplicate();
            } else {
                // Mark it, and note its parent.
                const StateId child = visited.add(next, state.id);
                // Add it to the stack.
                stack.add(child);
                // If it is solved, return its path.
                if (game.is_solved(next)) {
                    co_return record.solved(child);
                }
            }
        }
    }
    // Return "no solution".
    record.unsolvable();
}

}  // namespace sokoscope
