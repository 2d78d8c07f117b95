#pragma once

#include <optional>
#include <vector>

#include "core/level.h"
#include "core/metric.h"
#include "core/plain.h"
#include "graph/moves.h"
#include "graph/state_store.h"

namespace sokoscope {

// What the edges cost. By the metric `cost`, a push also costs the weight of its box.
struct EdgeCosts {
    int step = 1;
    int push = 1;

    bool operator==(const EdgeCosts&) const = default;
};

// The states of a level and the edges between them. A state gets its number when it is first met,
// and the start is state 0. Nothing is pruned. One thread at a time may use it, even to read.
class StateSpace {
public:
    struct Edge {
        StateId to = 0;
        int cost = 1;
        Direction direction = Direction::up;
        std::optional<Cell> pushed_to;
    };

    StateSpace(Level level, Metric metric, const EdgeCosts& costs = {},
               const DirectionOrder& order = all_directions);

    // Its boxes have weights only if the metric is cost.
    const Level& level() const { return level_; }
    Metric metric() const { return store_.metric(); }
    const EdgeCosts& costs() const { return costs_; }
    const DirectionOrder& order() const { return order_; }
    std::size_t size() const { return store_.size(); }

    // The position must have the level's boxes, and all its pieces must be on the floor.
    StateId add(const Position& position);
    std::optional<StateId> find(const Position& position) const { return store_.find(position); }
    // By pushes, the player stands as when the state was first met.
    Position position(StateId state) const;
    bool is_solved(StateId state) const { return store_.is_solved(store_[state]); }

    // These lists are valid until the next call. The first numbers the new states that it meets.
    const std::vector<Edge>& edges_from(StateId state);
    // The edges to states that have a number already.
    const std::vector<Edge>& known_edges_from(StateId state) const;

    // For loops that cannot afford to unpack each state.
    StateStore& store() { return store_; }
    const StateStore& store() const { return store_; }
    Moves& moves() const { return moves_; }
    int cost_of(const State& state, const Move& move) const;  // Forward or backward.

private:
    template <typename NumberOf>
    const std::vector<Edge>& list_edges(StateId state, NumberOf number_of) const;

    Level level_;
    EdgeCosts costs_;
    DirectionOrder order_;
    StateStore store_;
    mutable Moves moves_;
    mutable std::vector<Edge> edges_;
};

// A space as a plain value, so that a background job can hand it over: see host/serialize.h.
struct PlainSpace {
    Level level;
    Metric metric;
    EdgeCosts costs;
    DirectionOrder order;
    StateStore::Contents contents;
};

PlainSpace to_plain(const StateSpace& space);
StateSpace from_plain(const PlainSpace& plain);

}  // namespace sokoscope
