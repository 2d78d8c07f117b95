// Breadth-first search, as in the lecture. This is the code that runs when you watch BFS.
//
// The queue gives out the oldest state first. So all the states that are d moves from the start are
// expanded before any that is d + 1 moves away, and the first goal that turns up is a nearest one.
//
// `record` is not part of the algorithm. It takes notes for the screen, and at `co_await` the
// search may wait while a frame is drawn. For speed, `game.moves()` may already skip some moves
// that lead to visited states. The loop would be just as right without that.

#include "search/loops.h"

namespace sokoscope {

Pausable breadth_first(Sokoban& game, Recorder& record) {
    Visited visited(record);
    // Mark the start as visited.
    const StateId start = visited.add(game.start(), no_parent);
    if (game.is_solved(game.start())) {
        co_return record.solved(start);
    }
    // Put the start in the queue.
    Queue queue;
    queue.add(start);

    // While the queue is not empty:
    while (!queue.empty()) {
        // Take the oldest state.
        const State state = visited[queue.take()];
        co_await record.expanding(state);

        // For each move that is not blocked:
        for (const Move& move : game.moves(state)) {
            // If a rule says dead, prune it.
            if (const std::optional<Rule> rule = game.deadlock(state, move)) {
                record.pruned(move, *rule);
                continue;
            }
            // If it is visited, skip it.
            const State next = game.after(state, move);
            if (visited.contains(next)) {
                record.duplicate();
                continue;
            }
            // Mark it, and note its parent.
            const StateId child = visited.add(next, state.id);
            // Add it to the queue.
            queue.add(child);
            // If it is solved, return its path.
            if (game.is_solved(next)) {
                co_return record.solved(child);  // The parents lead back to the start.
            }
        }
    }
    // Return "no solution".
    record.unsolvable();
}

}  // namespace sokoscope
