#include "atlas/state_map.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/words.h"
#include "deadlock/detector.h"
#include "graph/edge.h"

namespace sokoscope {

std::string StateMap::coverage() const {
    const std::string count = counted(tree.size(), "state", "states");
    switch (extent) {
        case Extent::whole: return "The whole space: " + count;
        case Extent::search_tree:
            return map_states.size() < StateMap::most_states_of_a_search
                       ? "This search's own tree: " + count
                       : "This search's own tree: its first " + count;
        default: return fmt::format("All {} within {}", count, counted(tree.last_ring(), metric));
    }
}

std::size_t StateMap::memory_bytes() const {
    return (is_space() ? states->store().memory_bytes() : 0) + can_win.size() +
           sizeof(Cell) * pushed_to.size() +
           sizeof(MapId) * (tree.parents.size() + tree.angles.size() + search_states.size() +
                            map_states.size());
}

void StateMap::narrow_dead_leaves(bool narrows) {
    if (!is_space() || std::exchange(narrows_dead_leaves, narrows) == narrows) {
        return;
    }
    const DeadlockDetector rules(level.board, {Rule::corners, Rule::squares});
    std::vector<std::uint8_t> is_dead(tree.size());
    for (MapId state = 1; state < tree.size(); ++state) {
        is_dead[state] = is_dead[tree.parents[state]] != 0 || rules.rule_at(pushed_to[state]);
    }
    tree.lay_out(is_dead, narrows ? live_leaf_shares() : 1);
}

std::optional<MapId> StateMap::find(const StateStore& store, StateId state) const {
    if (is_space()) {
        return if_within_rim(states->store().find_foreign(store[state]));
    }
    state -= search_states.front();  // An earlier state becomes a very large number.
    const bool is_mapped = state == 0 || (state < map_states.size() && map_states[state] != 0);
    return is_mapped ? std::optional(map_states[state]) : std::nullopt;
}

std::optional<MapId> StateMap::if_within_rim(std::optional<StateId> state) const {
    return state && *state < tree.size() ? state : std::nullopt;
}

Route StateMap::route(MapId state) const {
    const std::vector<MapId> path = tree.path(state);
    return route_along(level, metric, path.size(),
                       [&](std::size_t step) { return position(path[step]); });
}

std::vector<MapId> StateMap::successors(MapId state) const {
    std::vector<MapId> found;
    for (const StateSpace::Edge& edge : states->known_edges_from(state)) {
        if (if_within_rim(edge.to)) {
            found.push_back(edge.to);
        }
    }
    return found;
}

}  // namespace sokoscope
