#include "atlas/state_map.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/words.h"
#include "search/edge.h"
#include "search/successors.h"

namespace sokoscope {

StateFinder::StateFinder(const Level& level, Metric metric)
    : metric_(metric),
      packing_(level.board, level.start.boxes.size()),
      region_(level.board),
      packed_(packing_.words()) {}

std::optional<MapId> StateFinder::find(const StateIndex& index, const Packing::Word* boxes,
                                       Cell player) {
    const std::span<const StateIndex::Entry> entries = index.with_boxes(boxes);
    auto found = std::ranges::lower_bound(entries, player, {}, &StateIndex::Entry::player);
    if (found != entries.end() && found->player == player) {
        return found->state;
    }
    if (metric_ != Metric::pushes || entries.empty()) {
        return std::nullopt;
    }
    packing_.unpack(boxes, boxes_);
    region_.fill(player, boxes_);
    found = std::ranges::find_if(
        entries, [&](const StateIndex::Entry& entry) { return region_.contains(entry.player); });
    return found != entries.end() ? std::optional(found->state) : std::nullopt;
}

std::optional<MapId> StateFinder::find(const StateIndex& index, const Position& position) {
    packing_.pack(position.boxes, packed_.data());
    return find(index, packed_.data(), position.player);
}

StateMap::StateMap(Level level, Metric metric, Survey survey)
    : level_(std::move(level)),
      metric_(metric),
      survey_(std::move(survey)),
      finder_(level_, metric) {}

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
    return survey_.index.memory_bytes() + survey_.can_win.size() +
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
        const State stored = store[state];
        return finder_.find(survey_.index, store.boxes_of(stored).words, stored.player);
    }
    const bool is_mapped =
        state == 0 || (state < survey_.map_states.size() && survey_.map_states[state] != 0);
    return is_mapped ? std::optional(survey_.map_states[state]) : std::nullopt;
}

std::optional<MapId> StateMap::find(const Position& position) const {
    return finder_.find(survey_.index, position);
}

Position StateMap::position(MapId state) const {
    Position position{survey_.index.player_of(state)};
    finder_.packing().unpack(survey_.index.boxes_of(state), position.boxes);
    return position;
}

Route StateMap::route(MapId state) const {
    const std::vector<MapId> path = tree().path(state);
    return route_along(level_, metric_, path.size(),
                       [&](std::size_t step) { return position(path[step]); });
}

std::vector<MapId> StateMap::successors(MapId state) const {
    const Level from_here = level_.starting_at(position(state));
    StateStore store(from_here, metric_);
    Successors moves(from_here, {.metric = metric_}, store);
    std::vector<MapId> states;
    for (const Move& move : moves.of(store[0])) {
        const State next = store.after(store[0], move);
        if (const auto found =
                finder_.find(survey_.index, store.boxes_of(next).words, next.player)) {
            states.push_back(*found);
        }
    }
    return states;
}

}  // namespace sokoscope
