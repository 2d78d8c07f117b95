#pragma once

#include <optional>
#include <string>
#include <vector>

#include "atlas/radial_tree.h"
#include "graph/state_space.h"

namespace sokoscope {

enum class Extent : std::uint8_t {
    whole,        // Every state that can be reached.
    to_goal,      // Out to the ring of the nearest goal.
    to_budget,    // As many whole rings as the budget allows.
    search_tree,  // The map is the tree of one search, and not the space.
};

// A map of states, as a plain value: see survey.h for how one is made. A search never changes a
// map, but only colours it: see colouring.h.
struct StateMap {
    static constexpr std::size_t most_states_of_a_search = 1'000'000;

    Level level;
    Metric metric = Metric::moves;
    Extent extent = Extent::whole;
    RadialTree tree;
    bool narrows_dead_leaves = false;  // A leaf is dead if it has a box on a dead square.

    // These are for a space. `states` may hold more than the tree, which ends with a whole ring.
    std::optional<StateSpace> states;
    std::vector<Cell> pushed_to;        // By state: the cell to which its edge pushed a box, or 0.
    std::optional<MapId> goal;          // The goal that is nearest to the start.
    std::vector<std::uint8_t> can_win;  // By state, if the space is whole.

    // These are for the tree of a search.
    std::vector<StateId> search_states;  // By MapId.
    // By StateId, counted from that of the root. It is 0 for a state that was left out.
    std::vector<MapId> map_states;

    bool is_space() const { return extent != Extent::search_tree; }
    // "All 577,863 states within 34 moves".
    std::string coverage() const;
    std::size_t memory_bytes() const;

    // How many times wider a live leaf then is. On a small map, each dead state should still be
    // seen.
    std::uint32_t live_leaf_shares() const { return tree.size() > 20'000 ? 12 : 4; }
    void narrow_dead_leaves(bool narrows);

    // Where a search's state lies, if it is on the map.
    std::optional<MapId> find(const StateStore& store, StateId state) const;

    // The other functions are only for the map of a space.
    std::optional<MapId> find(const Position& at) const { return if_within_rim(states->find(at)); }
    Position position(MapId state) const { return states->position(state); }
    Route route(MapId state) const;
    // All the successors that are on the map, even those that have another parent.
    std::vector<MapId> successors(MapId state) const;

private:
    std::optional<MapId> if_within_rim(std::optional<StateId> state) const;
};

}  // namespace sokoscope
