#include "atlas/state_map.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/words.h"
#include "graph/edge.h"

namespace sokoscope {

StateMap::StateMap(Level level, Metric metric, Survey survey)
    : level_(std::move(level)), metric_(metric), survey_(std::move(survey)) {}

std::string StateMap::coverage() const {
    const std::string states = counted(tree().size(), "state", "states");
    switch (survey_.extent) {
        case Extent::whole: return "The whole space: " + states;
        case Extent::search_tree:
            return survey_.map_states.size() < SurveySearch::budget
                       ? "This search's own tree: " + states
                       : "This search's own tree: its first " + states;
        default:
            return fmt::format("All {} within {}", states, counted(tree().last_ring(), metric_));
    }
}

std::size_t StateMap::memory_bytes() const {
    return (is_space() ? survey_.states->store().memory_bytes() : 0) + survey_.can_win.size() +
           sizeof(Cell) * survey_.pushed_to.size() +
           sizeof(MapId) * (tree().parents.size() + tree().angles.size() +
                            survey_.search_states.size() + survey_.map_states.size());
}

void StateMap::narrow_dead_leaves(bool narrows) {
    if (std::exchange(narrows_dead_leaves_, narrows) != narrows && is_space()) {
        lay_out(survey_, level_.board, narrows);
    }
}

std::optional<MapId> StateMap::find(const StateStore& store, StateId state) const {
    if (is_space()) {
        return if_within_rim(survey_.states->store().find_foreign(store[state]));
    }
    state -= survey_.search_states.front();  // An earlier state becomes a very large number.
    const bool is_mapped =
        state == 0 || (state < survey_.map_states.size() && survey_.map_states[state] != 0);
    return is_mapped ? std::optional(survey_.map_states[state]) : std::nullopt;
}

std::optional<MapId> StateMap::find(const Position& position) const {
    return if_within_rim(survey_.states->find(position));
}

std::optional<MapId> StateMap::if_within_rim(std::optional<StateId> state) const {
    return state && *state < tree().size() ? state : std::nullopt;
}

Position StateMap::position(MapId state) const {
    return survey_.states->position(state);
}

Route StateMap::route(MapId state) const {
    const std::vector<MapId> path = tree().path(state);
    return route_along(level_, metric_, path.size(),
                       [&](std::size_t step) { return position(path[step]); });
}

std::vector<MapId> StateMap::successors(MapId state) const {
    std::vector<MapId> states;
    for (const StateSpace::Edge& edge : survey_.states->known_edges_from(state)) {
        if (if_within_rim(edge.to)) {
            states.push_back(edge.to);
        }
    }
    return states;
}

}  // namespace sokoscope
