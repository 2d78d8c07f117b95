#pragma once

#include "core/metric.h"
#include "core/walk.h"
#include "search/store/state_store.h"

namespace sokoscope {

// A stored state does not say how it was reached; that follows from its parent.

// For cells that are neighbours.
Direction direction_between(const Board& board, Cell from, Cell to);

// For positions that are one push apart.
Push push_between(const Board& board, const Position& before, const Position& after);

// The player's steps along states of a store, each one edge from the last and the first the start.
Route route_along(const Level& level, Metric metric, const StateStore& store,
                  std::span<const StateId> path);

}  // namespace sokoscope
