// The expansion loop records no verdicts. They are worked out again here, on demand, from the rules
// of the game and from which states the expansion is known to have stored.

#include <algorithm>

#include "search/engine.h"
#include "search/search.h"

namespace sokoscope {
namespace {

// Each step that an expansion tries, with the player where it begins.
std::vector<Successor> steps_to_try(const Board& board, const SearchOptions& options,
                                    const Position& position) {
    std::vector<Successor> steps;
    if (options.metric == Metric::moves) {
        for (const Direction direction : options.order) {
            steps.push_back({.direction = direction, .position = position});
        }
        return steps;
    }
    Region region(board);
    region.fill(position.player, position.boxes);
    for (const Cell box : position.boxes) {
        for (const Direction direction : options.order) {
            if (const Cell behind = board.neighbour(box, opposite(direction));
                region.contains(behind)) {
                steps.push_back({.direction = direction, .position = {behind, position.boxes}});
            }
        }
    }
    return steps;
}

}  // namespace

Explanation Search::explain(std::uint64_t expansion) const {
    const Board& board = level().board;
    const Tree& tree = engine_->tree;
    const StateId state = tree.state_of(expansion);
    Explanation explanation{state, position(state),
                            steps_to_try(board, options(), position(state))};

    const std::vector<StateId> rerouted = tree.rerouted_by(expansion);
    StateId next_new = tree.visited_after(expansion - 1);
    bool has_stopped = false;
    for (Successor& successor : explanation.successors) {
        Position& after = successor.position;
        if (const Cell ahead = board.neighbour(after.player, successor.direction);
            after.has_box(ahead)) {
            successor.box = ahead;
        }
        if (take_step(board, after, successor.direction) == Step::blocked) {
            continue;
        }
        successor.solved = is_solved(board, after);
        if (has_stopped) {
            successor.fate = Fate::not_generated;
            continue;
        }
        if (successor.box) {
            successor.evidence = engine_->rules.explain_push(
                after, board.neighbour(*successor.box, successor.direction));
        }
        if (successor.evidence) {
            successor.fate = Fate::pruned;
            continue;
        }
        successor.state = options().keep_duplicates ? next_new : engine_->store.find(after).value();
        if (successor.state == next_new) {
            successor.fate = Fate::stored;
            has_stopped = successor.solved && options().algorithm != Algorithm::astar;
            ++next_new;
        } else {
            successor.fate = Fate::duplicate;
            successor.shorter = std::ranges::count(rerouted, *successor.state) > 0;
        }
    }
    return explanation;
}

}  // namespace sokoscope
