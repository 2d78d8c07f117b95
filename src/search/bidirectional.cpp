// Bidirectional search sends out two waves of breadth-first search. One pushes boxes from the
// start. The other pulls them from the solved board, and so plays the game backward. Where the
// waves meet, their two paths join into a solution.
//
// The first meeting is a shortest solution only because a wave always finishes a whole layer before
// the other has its turn. Say that the waves hold all states within a moves of the start and within
// b moves of a goal, and have none in common. Then no solution has a + b moves or fewer, and a
// meeting in the next layer has a + b + 1. If the waves took turns state by state, they could meet
// while a shorter path was still waiting in a half-finished layer.
//
// A pull can always be pushed back, so the backward wave never meets a box that is dead. Its own
// dead ends are boxes that can never be pulled back to where the boxes start.

#include "search/loops.h"
#include "search/waves.h"

namespace sokoscope {

Pausable bidirectional(Sokoban& game, Recorder& record) {
    Visited visited(record);
    // Put the start in the forward wave.
    auto& waves = record.make_frontier<Waves>(record);
    const StateId start = visited.add(game.start(), no_parent);
    waves.forward.push_back(start);
    if (game.is_solved(game.start())) {
        co_return record.solved(start);
    }
    // Put every goal in the backward wave.
    record.begin_round({.is_backward = true});
    for (const State& goal : game.solved_states()) {
        waves.backward.push_back(visited.add(goal, no_parent));
    }

    // While neither wave is empty:
    for (int depths = 0; !waves.forward.empty() && !waves.backward.empty(); ++depths) {
        // Choose the smaller wave.
        const bool is_backward = waves.backward.size() < waves.forward.size();
        Wave& wave = is_backward ? waves.backward : waves.forward;
        record.begin_round({.bound = depths + 1, .is_backward = is_backward});

        // For each state of its last layer:
        for (std::size_t left = wave.size(); left > 0; --left) {
            const State state = visited[waves.take(wave)];
            co_await record.expanding(state);

            // For each move that is not blocked:
            for (const Move& move : is_backward ? game.pulls(state) : game.moves(state)) {
                // If a rule says dead, prune it.
                if (const std::optional<Rule> rule =
                        is_backward ? game.deadlock_of_pull(move) : game.deadlock(state, move)) {
                    record.pruned(move, *rule);
                    continue;
                }
                const State next = game.after(state, move);
                // If the other wave has it, join up.
                if (const std::optional<StateId> other = waves.find_in_other(wave, next)) {
                    co_return record.met(state.id, *other);
                }
                // If it is visited, skip it.
                if (visited.contains(next)) {
                    record.duplicate();
                    continue;
                }
                // Mark it, and add it to this wave.
                wave.push_back(visited.add(next, state.id));
            }
        }
    }
    // Return "no solution".
    record.unsolvable();  // One wave has found all that it can reach, and never met the other.
}

}  // namespace sokoscope
