#include "solver/store/transposition_table.h"

namespace sokoscope::solver {

TranspositionTable::TranspositionTable(const Maze& maze, Meter& meter)
    : maze_(maze),
      observer_(meter.observer()),
      states_(maze, StateTable::Holds::whole_positions, meter),
      links_(meter.memory()) {
    add(maze.start(), SearchDirection::forward, no_state);
}

StoredStateId TranspositionTable::add(const Situation& situation, SearchDirection direction,
                                      StoredStateId parent) {
    const auto [id, is_new] = states_.insert(situation);
    if (is_new) {
        links_.push_back({parent, direction});
    }
    if (links_[id].direction != direction) {
        direction == SearchDirection::forward ? join(parent, id, id) : join(id, parent, id);
    } else if (direction == SearchDirection::forward && is_new &&
               maze_.is_solved(situation.boxes)) {
        join(id, no_state, id);
    }
    return id;
}

void TranspositionTable::add_line(const MoveGenerator& generator, Situation situation,
                                  std::span<const BoxMove> box_moves) {
    StoredStateId state = add(situation, generator.direction(), no_state);
    for (const BoxMove box_move : box_moves) {
        situation = generator.after(situation, box_move);
        state = add(situation, generator.direction(), state);
    }
}

Situation TranspositionTable::situation(StoredStateId id) const {
    const StoredState state = states_[id];
    return maze_.situation(state.boxes, state.player);
}

Path TranspositionTable::path_to(StoredStateId forward) const {
    Path path;
    for (; forward != no_state; forward = links_[forward].parent) {
        path.push_back(states_[forward]);
    }
    std::ranges::reverse(path);
    return path;
}

void TranspositionTable::join(StoredStateId forward, StoredStateId backward, StoredStateId shared) {
    if (solution_) {
        return;
    }
    Path path = path_to(forward);
    const std::size_t meeting = shared == forward ? path.size() - 1 : path.size();
    for (; backward != no_state; backward = links_[backward].parent) {
        path.push_back(states_[backward]);
    }
    if (observer_ != nullptr) {
        observer_->finds(path, meeting);
    }
    solution_ = std::move(path);
}

}  // namespace sokoscope::solver
