// Iterative deepening runs a depth-first search again and again. Each round cuts off every path
// whose f = g + h is above a bound, and the next round raises the bound just enough to let one of
// those paths through. So a round that finds a goal has found a cheapest one: the round before it
// has shown that nothing cheaper exists.
//
//     IDS knows only that a state which is not solved needs at least one more move. Its h is 1.
//     IDA* takes h from a heuristic, and so its rounds are much smaller.
//
// A round needs to remember only the path that it is on, and the moves that it has left untried
// there. The price is that each round covers the ground of the last one again.

#include <algorithm>

#include "search/deepening_stack.h"
#include "search/loops.h"

namespace sokoscope {
namespace {

// No solution that reaches this state at a cost of g can cost less than f.
std::int64_t f_of(const State& state, int g, Sokoban& game, Algorithm algorithm) {
    const int h = algorithm == Algorithm::idastar ? game.h(state) : game.is_solved(state) ? 0 : 1;
    return h == infinite_h ? no_bound : std::int64_t{g} + h;
}

}  // namespace

Pausable iterative_deepening(Sokoban& game, Recorder& record) {
    const Algorithm algorithm = record.options.algorithm;
    auto& stack = record.make_frontier<DeepeningStack>(record);
    const State start = game.start();
    if (game.is_solved(start)) {
        co_return record.solved(start.id);
    }

    // The first bound is f of the start.
    std::int64_t next_bound = f_of(start, 0, game, algorithm);
    // While there is a bound to try:
    while (next_bound != no_bound) {
        const std::int64_t bound = next_bound;
        next_bound = no_bound;
        record.begin_round({.bound = bound});
        // Put the start on the stack.
        stack.add(start, 0);

        // While the stack is not empty:
        while (!stack.empty()) {
            // Take the deepest state.
            const State state = stack.take();
            co_await record.expanding(state);

            // For each move that is not blocked:
            for (const Move& move : game.moves(state)) {
                // If a rule says dead, prune it.
                if (const std::optional<Rule> rule = game.deadlock(state, move)) {
                    record.pruned(move, *rule);
                    continue;
                }
                const State next = game.after(state, move);
                const int g = stack.g() + game.cost(state, move);
                // If it is a repeat, skip it.
                if (stack.is_repeat(next, g)) {
                    record.duplicate();
                    continue;
                }
                // If f is over the bound, cut it off.
                if (const std::int64_t f = f_of(next, g, game, algorithm); f > bound) {
                    next_bound = std::min(next_bound, f);
                    record.cut_off();
                    continue;
                }
                // Add it to the stack.
                const StateId child = stack.add(next, g);
                // If it is solved, return its path.
                if (game.is_solved(next)) {
                    co_return record.solved(child);
                }
            }
        }
        // Raise the bound to the least f cut off.
    }
    // Return "no solution".
    record.unsolvable();  // The last round cut off nothing that could be won.
}

}  // namespace sokoscope
