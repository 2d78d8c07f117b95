#pragma once

#include <functional>

#include "core/metric.h"
#include "core/walk.h"

namespace sokoscope {

// A stored state does not say which move led to it. These work that out from its parent.

// For cells that are neighbours.
Direction direction_between(const Board& board, Cell from, Cell to);

// For positions that are one push apart.
Push push_between(const Board& board, const Position& before, const Position& after);

// The player's steps along a path of `count` positions. The first position is the level's start,
// and each of the others is one edge from the one before.
Route route_along(const Level& level, Metric metric, std::size_t count,
                  const std::function<Position(std::size_t)>& position_at);

}  // namespace sokoscope
