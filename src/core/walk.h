#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/level.h"

namespace sokoscope {

struct Push {
    Cell box = 0;  // Where the box stands before the push.
    Direction direction = Direction::up;

    bool operator==(const Push&) const = default;
};

// The cells that the player can walk to without pushing, nearest first.
std::vector<Cell> player_region(const Board& board, const Position& position);

// A shortest walk that pushes nothing.
std::optional<Route> walk_to(const Board& board, const Position& position, Cell target);

// Makes a route by joining the pushes with shortest walks. Returns nothing if a push is illegal.
std::optional<Route> route_through(const Level& level, std::span<const Push> pushes);

// The pushes that a legal route makes.
std::vector<Push> pushes_along(const Level& level, std::span<const Direction> route);

}  // namespace sokoscope
