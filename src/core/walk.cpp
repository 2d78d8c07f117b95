#include "core/walk.h"

#include <algorithm>

namespace sokoscope {
namespace {

struct Walks {
    std::vector<Cell> reached;
    std::vector<Direction> last_step;  // By cell.
};

// Breadth-first from the player. With a target it stops there, so the target is reached last.
Walks explore_walks(const Board& board, const Position& position, std::optional<Cell> target) {
    Walks walks{{position.player}, std::vector<Direction>(board.cell_count())};
    std::vector<bool> closed(board.cell_count());
    closed[position.player] = true;
    for (const Cell box : position.boxes) {
        closed[box] = true;
    }
    for (std::size_t next = 0; next < walks.reached.size(); ++next) {
        for (const Direction direction : all_directions) {
            if (walks.reached.back() == target) {
                return walks;
            }
            const Cell cell = board.neighbour(walks.reached[next], direction);
            if (board.is_floor(cell) && !closed[cell]) {
                closed[cell] = true;
                walks.last_step[cell] = direction;
                walks.reached.push_back(cell);
            }
        }
    }
    return walks;
}

}  // namespace

std::vector<Cell> player_region(const Board& board, const Position& position) {
    return explore_walks(board, position, std::nullopt).reached;
}

std::optional<Route> walk_to(const Board& board, const Position& position, Cell target) {
    const Walks walks = explore_walks(board, position, target);
    if (walks.reached.back() != target) {
        return std::nullopt;
    }
    Route route;
    for (Cell cell = target; cell != position.player;
         cell = board.neighbour(cell, opposite(route.back()))) {
        route.push_back(walks.last_step[cell]);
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
