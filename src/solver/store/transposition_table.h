#pragma once

#include "solver/board/move_generator.h"
#include "solver/store/state_table.h"

namespace sokoscope::solver {

// The states from the start to a solved board. Each differs from the next by one macro move.
using Path = std::vector<StoredState>;

// Every position that the searches of one thread have reached, forward or backward, with its
// parent. When a search reaches a position that was stored from the other end of the level, the two
// paths join into a solution.
class TranspositionTable {
public:
    TranspositionTable(const Maze& maze, Meter& meter);

    // Returns the number of the situation. Only the start and the solved boards have no parent.
    StoredStateId add(const Situation& situation, SearchDirection direction, StoredStateId parent);
    // Adds the start or a solved board, and each situation that the moves lead to from there.
    void add_line(const MoveGenerator& generator, Situation situation,
                  std::span<const BoxMove> box_moves);
    std::optional<StoredStateId> find(const Situation& situation) {
        return states_.find(situation.boxes, situation.reach.first());
    }
    Situation situation(StoredStateId id) const;
    Path path_to(StoredStateId forward) const;  // From the start.

    bool is_dead(StoredStateId id) const { return links_[id].dead; }
    void mark_dead(StoredStateId id) { links_[id].dead = true; }

    const std::optional<Path>& solution() const { return solution_; }

private:
    struct Link {
        StoredStateId parent = no_state;
        SearchDirection direction = SearchDirection::forward;
        bool dead = false;
    };

    void join(StoredStateId forward, StoredStateId backward, StoredStateId shared);

    const Maze& maze_;
    Observer* observer_;
    StateTable states_;
    Records<Link> links_;
    std::optional<Path> solution_;
};

// The visited set of one search. It marks states of the transposition table.
class Visits {
public:
    explicit Visits(Meter& meter) : seen_(meter.memory()) {}

    bool has(StoredStateId id) const { return id < seen_.size() && seen_[id]; }
    // Returns whether this is the first visit.
    bool add(StoredStateId id) {
        if (has(id)) {
            return false;
        }
        if (id >= seen_.size()) {
            constexpr std::size_t room_to_grow = 4096;
            seen_.resize(id + room_to_grow);
        }
        seen_[id] = true;
        return true;
    }

private:
    std::pmr::vector<bool> seen_;
};

}  // namespace sokoscope::solver
