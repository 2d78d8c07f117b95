#include "core/walk.h"

#include <algorithm>

#include "core/region.h"

namespace sokoscope {

std::vector<Cell> player_region(const Board& board, const Position& position) {
    Region region(board);
    region.fill(position.player, position.boxes);
    return {region.cells().begin(), region.cells().end()};
}

std::optional<Route> walk_to(const Board& board, const Position& position, Cell target) {
    Region region(board);
    region.fill(position.player, position.boxes, target);
    if (!region.contains(target)) {
        return std::nullopt;
    }
    Route route;
    for (Cell cell = target; cell != position.player;
         cell = board.neighbour(cell, opposite(route.back()))) {
        route.push_back(region.last_step_to(cell));
    }
    std::reverse(route.begin(), route.end());
    return route;
}

std::optional<Route> route_through(const Level& level, std::span<const Push> pushes) {
    Position position = level.start;
    Route route;
    for (const Push push : pushes) {
        const Cell behind = level.board.neighbour(push.box, opposite(push.direction));
        const auto walk = walk_to(level.board, position, behind);
        position.player = behind;
        if (!walk || take_step(level.board, position, push.direction) != Step::push) {
            return std::nullopt;
        }
        route.insert(route.end(), walk->begin(), walk->end());
        route.push_back(push.direction);
    }
    return route;
}

std::vector<Push> pushes_along(const Level& level, std::span<const Direction> route) {
    std::vector<Push> pushes;
    Position position = level.start;
    for (const Direction direction : route) {
        if (take_step(level.board, position, direction) == Step::push) {
            pushes.push_back({position.player, direction});
        }
    }
    return pushes;
}

}  // namespace sokoscope
