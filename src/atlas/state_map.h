#pragma once

#include <optional>
#include <string>
#include <vector>

#include "atlas/survey.h"

namespace sokoscope {

// A map is a survey together with its level. A search never changes a map, but only colours it: see
// colouring.h.
class StateMap {
public:
    StateMap(Level level, Metric metric, Survey survey);
    explicit StateMap(const SurveySpace& space)
        : StateMap(space.level, space.metric, answer(space)) {}
    StateMap(const StateMap&) = delete;
    StateMap& operator=(const StateMap&) = delete;

    const Level& level() const { return level_; }
    Metric metric() const { return metric_; }
    const Survey& survey() const { return survey_; }
    const RadialTree& tree() const { return survey_.tree; }
    bool is_space() const { return survey_.extent != Extent::search_tree; }
    // "All 577,863 states within 34 moves".
    std::string coverage() const;
    std::size_t memory_bytes() const;

    bool narrows_dead_leaves() const { return narrows_dead_leaves_; }
    void narrow_dead_leaves(bool narrows);

    // Where a search's state lies, if it is on the map.
    std::optional<MapId> find(const StateStore& store, StateId state) const;

    // The other functions are only for the map of a space.
    std::optional<MapId> find(const Position& position) const;
    Position position(MapId state) const;
    Route route(MapId state) const;
    // All the successors that are on the map, even those that have another parent.
    std::vector<MapId> successors(MapId state) const;

private:
    std::optional<MapId> if_within_rim(std::optional<StateId> state) const;

    Level level_;
    Metric metric_;
    Survey survey_;
    bool narrows_dead_leaves_ = true;
};

}  // namespace sokoscope
