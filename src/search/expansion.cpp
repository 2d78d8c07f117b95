// One expansion: the loop body that BFS, DFS, greedy search and A* share.

#include "search/engine.h"

namespace sokoscope {

void Engine::expand_next() {
    is_repeating_ = is_in_the_past();

    // 1. Take a state off the frontier.
    const StateId state = take_from_frontier();
    tree.begin_expansion(state);

    // 2. Make its successors.
    if (options.metric == Metric::moves) {
        expand_by_moves(state);
    } else {
        expand_by_pushes(state);
    }

    if (!is_repeating_) {
        ++furthest;
        look_at_frontier();
    }
}

StateId Engine::take_from_frontier() {
    if (options.algorithm == Algorithm::bfs) {
        store.prefetch(tree.expanded() + 8);
        return tree.expanded();  // The oldest state: the head of the queue.
    }
    return is_repeating_ ? tree.state_of(tree.expanded() + 1) : ranked_frontier->best();
}

// An edge is one step of the player.
void Engine::expand_by_moves(StateId parent) {
    const State state = store[parent];
    const PackedBoxes boxes = store.boxes_of(state.layout);
    for (const auto [ahead, beyond] : steps_.from(state.player)) {
        if (!boxes.contains(ahead)) {
            generate(parent, {state.layout, ahead});
        } else if (level.board.is_floor(beyond) && !boxes.contains(beyond) &&
                   generate_push(parent, ahead, beyond) == Next::stop) {
            return;
        }
    }
}

// An edge is a walk of any length and then one push.
void Engine::expand_by_pushes(StateId parent) {
    const Board& board = level.board;
    store.unpack(store[parent], expanding_);
    region_.fill(expanding_.player, expanding_.boxes);
    for (const Cell box : expanding_.boxes) {
        for (const Direction direction : options.order) {
            const Cell behind = board.neighbour(box, opposite(direction));
            const Cell beyond = board.neighbour(box, direction);
            const bool can_push = region_.contains(behind) && region_.is_vacant(beyond);
            if (can_push && generate_push(parent, box, beyond) == Next::stop) {
                return;
            }
        }
    }
}

// Only a push can lose the game or win it.
Engine::Next Engine::generate_push(StateId parent, Cell from, Cell to) {
    // 3. Throw the successor away if a rule proves it lost.
    const State before = store[parent];
    if (const std::optional<Rule> rule = rule_against(before, from, to)) {
        ++tally.generated;
        ++tally.pruned[index_of(*rule)];
        ++tally.pushes_refused[to];
        return Next::go_on;
    }

    const State successor{store.layout_after_push(before.layout, from, to), from};
    if (!generate(parent, successor)) {
        return Next::go_on;
    }
    ++tally.pushes_kept[to];

    // 6. Stop at a goal. A* must wait, since a shorter path to it may yet turn up.
    if (options.algorithm != Algorithm::astar && level.board.is_goal(to) && is_goal(successor)) {
        goal = tree.visited() - 1;
        furthest_status = Status::solved;
        return Next::stop;
    }
    return Next::go_on;
}

// Returns whether the successor was new.
inline bool Engine::generate(StateId parent, State successor) {
    ++tally.generated;

    // 4. Throw it away if it has been seen before.
    if (!is_new(successor)) {
        ++tally.duplicates;
        if (options.algorithm == Algorithm::astar) {
            keep_if_shorter(parent, successor);
        }
        return false;
    }

    // 5. Otherwise it is visited from now on, and joins the frontier.
    tree.add_child(parent);
    if (!is_repeating_) {
        store.append(successor);
        if (ranked_frontier) {
            ranked_frontier->push(tree.visited() - 1);
        }
    }
    return true;
}

// 7. With nothing left to expand, every state within reach has been tried or proved lost.
void Engine::look_at_frontier() {
    if (tree.expanded() == tree.visited()) {
        furthest_status = Status::unsolvable;
    } else if (options.algorithm == Algorithm::astar) {
        const StateId next = ranked_frontier->best();
        if (ranked_frontier->estimate(next) == 0) {  // Only a goal has nothing left to push.
            goal = next;
            furthest_status = Status::solved;
        }
    }
}

std::optional<Rule> Engine::rule_against(State before, Cell from, Cell to) {
    if (rules.rule_at(to) || !rules.looks_at_other_boxes()) {
        return rules.rule_at(to);
    }
    store.unpack({before.layout, from}, scratch_);
    scratch_.move_box(from, to);
    return rules.check_push(scratch_, to);
}

inline bool Engine::is_new(State successor) {
    if (options.keep_duplicates) {
        return true;
    }
    if (is_repeating_) {
        // The store knows the future: this was new if it is the state that was stored next.
        return tree.visited() < store.size() && store[tree.visited()] == successor;
    }
    return !store.contains(successor);
}

void Engine::keep_if_shorter(StateId parent, State duplicate) {
    const StateId known = *store.find(duplicate);
    if (logged_tree.is_on_frontier(known) &&
        logged_tree.depth(parent) + 1 < logged_tree.depth(known)) {
        logged_tree.reroute(known);
        if (!is_repeating_) {
            ranked_frontier->push(known);
        }
    }
}

bool Engine::is_goal(State state) {
    store.unpack(state, scratch_);
    return is_solved(level.board, scratch_);
}

}  // namespace sokoscope
