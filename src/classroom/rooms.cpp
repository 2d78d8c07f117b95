#include "classroom/rooms.h"

#include <algorithm>

namespace sokoscope {
namespace {

constexpr Tile filled_goal{.goal = true, .box = true};

// Two statements, because C++ does not fix the order in which arguments are worked out.
Tile& random_inner_tile(Grid& grid, SeededRandom& random) {
    const int x = 1 + random.below(grid.width() - 2);
    const int y = 1 + random.below(grid.height() - 2);
    return grid.at(x, y);
}

// There must be one.
Tile& random_free_tile(Grid& grid, SeededRandom& random) {
    for (;;) {
        if (Tile& tile = random_inner_tile(grid, random); tile == Tile{}) {
            return tile;
        }
    }
}

// Short pieces of wall cover up to a third of the inside.
Grid strewn_walls(int width, int height, int boxes, SeededRandom& random) {
    Grid grid(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            grid.at(x, y).wall = x == 0 || y == 0 || x == width - 1 || y == height - 1;
        }
    }
    const int spare = std::max(0, (width - 2) * (height - 2) - 2 * boxes);
    for (int pieces = spare / 12 + random.below(spare / 8 + 2); pieces > 0; --pieces) {
        const int x = 1 + random.below(width - 2);
        const int y = 1 + random.below(height - 2);
        const int shape = random.below(3);
        grid.at(x, y).wall = true;
        grid.at(x + (shape == 1 ? 1 : 0), y + (shape == 2 ? 1 : 0)).wall = true;
    }
    return grid;
}

// Puts in a player, and turns what the player cannot reach into wall. Returns the floor's size.
int settle_floor(Grid& grid, SeededRandom& random) {
    if (grid.count(&Tile::wall) + grid.count(&Tile::goal) == grid.width() * grid.height()) {
        return 0;
    }
    random_free_tile(grid, random).player = true;
    const Board board(grid);
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            if (!board.is_floor(board.cell_at(x, y))) {
                grid.at(x, y) = {.wall = true};
            }
        }
    }
    return static_cast<int>(board.floor_cells().size());
}

}  // namespace

std::optional<Level> random_room(int width, int height, int boxes, SeededRandom& random) {
    Grid grid = strewn_walls(width, height, boxes, random);
    if (settle_floor(grid, random) < boxes + 2) {
        return std::nullopt;
    }
    for (int i = 0; i < boxes; ++i) {
        random_free_tile(grid, random) = filled_goal;
    }
    return Level(grid);
}

std::optional<Level> altered_room(const Level& room, SeededRandom& random) {
    const Board& board = room.board;
    Grid grid = to_grid(board, room.start);
    grid.at(board.x_of(room.start.player), board.y_of(room.start.player)).player = false;
    if (random.below(3) == 0) {
        const Cell goal = board.floor_goals()[random.below(board.goal_count())];
        random_free_tile(grid, random) = filled_goal;
        grid.at(board.x_of(goal), board.y_of(goal)) = {};
    } else if (Tile& tile = random_inner_tile(grid, random); !tile.goal) {
        tile.wall = !tile.wall;
    }
    if (settle_floor(grid, random) == 0 || grid.count(&Tile::goal) < board.goal_count()) {
        return std::nullopt;
    }
    return Level(grid);
}

Grid turned(const Grid& grid, int way) {
    const bool swaps = way >= 4;
    Grid result(swaps ? grid.height() : grid.width(), swaps ? grid.width() : grid.height());
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            const int across = way % 2 == 0 ? x : grid.width() - 1 - x;
            const int down = way / 2 % 2 == 0 ? y : grid.height() - 1 - y;
            (swaps ? result.at(down, across) : result.at(across, down)) = grid.at(x, y);
        }
    }
    return result;
}

}  // namespace sokoscope
