#pragma once

#include "solver/store/state_table.h"

namespace sokoscope::solver {

// States from the start to a solved board. From each to the next, one box makes one macro move.
using Path = std::vector<StoredState>;

// Every position that a thread's searches have come to, forward or backward, with the way there.
// When a search steps on a trail from the other end, the two make a solution.
class Trails {
public:
    Trails(const Maze& maze, Meter& meter);

    // With no parent, the situation is an end of the level. Returns its number.
    StoredStateId add(const Situation& situation, Way way, StoredStateId parent);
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
        Way way = Way::push;
        bool dead = false;
    };

    void join(StoredStateId forward, StoredStateId backward);

    const Maze& maze_;
    StateTable states_;
    Records<Link> links_;
    std::optional<Path> solution_;
};

// The states of the trails that one search has come to.
class Visits {
public:
    explicit Visits(Meter& meter) : seen_(meter.memory()) {}

    bool has(StoredStateId id) const { return id < seen_.size() && seen_[id]; }
    // Whether it is the first visit.
    bool add(StoredStateId id) {
        if (has(id)) {
            return false;
        }
        if (id >= seen_.size()) {
            seen_.resize(std::size_t{id} + 4096);
        }
        seen_[id] = true;
        return true;
    }

private:
    std::pmr::vector<bool> seen_;
};

}  // namespace sokoscope::solver
