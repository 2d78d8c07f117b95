#pragma once

#include <optional>
#include <vector>

#include "core/level.h"
#include "core/metric.h"
#include "core/region.h"
#include "search/counters.h"
#include "search/store/hash_index.h"

namespace sokoscope {

inline constexpr StateId no_such_state = UINT32_MAX;

// Numbers the states of a level as they are met, in any order, and knows the edges between them.
// Nothing is pruned. The start is state 0.
class StateSpace {
public:
    struct Edge {
        StateId to = 0;
        int cost = 1;
        Direction direction = Direction::up;
        std::optional<Cell> pushed_to;
    };

    StateSpace(Level level, Metric metric);

    // Its boxes have weights only by cost.
    const Level& level() const { return level_; }
    Metric metric() const { return metric_; }
    std::size_t size() const { return players_.size(); }

    StateId add(const Position& position);
    std::optional<StateId> find(const Position& position);
    // By pushes, the player stands as when the state was first met.
    Position position(StateId state) const;
    bool is_solved(StateId state) const { return solved_[state]; }

    // Good until the next call.
    const std::vector<Edge>& edges_from(StateId state);

private:
    void unpack(StateId state, Position& position) const;
    void try_step(Direction direction);
    std::uint64_t make_key(const Position& position);
    std::optional<StateId> find_key(std::uint64_t hash) const;

    Level level_;
    Metric metric_;
    std::vector<Cell>
        keys_;  // For each state: the player or its region's first cell, boxes, weights.
    std::vector<Cell> players_;
    std::vector<bool> solved_;
    HashIndex index_;

    std::vector<Cell> key_;
    Position here_;
    std::vector<Cell> boxes_;
    Region region_;
    Region region_of_key_;
    std::vector<Edge> edges_;
};

}  // namespace sokoscope
