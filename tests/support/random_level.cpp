#include "support/random_level.h"

#include <algorithm>
#include <random>

namespace sokoscope::test {
namespace {

// Walks backwards from the start, pulling boxes, so the start can be reached again.
void scramble_by_pulls(Level& level, std::mt19937& random) {
    Position& position = level.start;
    for (int step = 0; step < 200; ++step) {
        const Direction direction = all_directions[random() % 4];
        const Cell ahead = level.board.neighbour(position.player, direction);
        const Cell behind = level.board.neighbour(position.player, opposite(direction));
        if (level.board.is_floor(ahead) && !position.has_box(ahead)) {
            if (position.has_box(behind) && random() % 4 != 0) {
                position.move_box(behind, position.player);
            }
            position.player = ahead;
        }
    }
}

}  // namespace

Level random_level(std::uint32_t seed, int max_side, int max_boxes) {
    std::mt19937 random(seed);
    const auto between = [&](int low, int high) {
        return low + static_cast<int>(random() % (high - low + 1));
    };
    const int width = between(4, max_side);
    Grid grid(width, between(4, max_side));
    const auto any_tile = [&](auto suits) -> Tile& {
        while (true) {
            const int x = between(0, grid.width() - 1);
            if (Tile& tile = grid.at(x, between(0, grid.height() - 1)); !tile.wall && suits(tile)) {
                return tile;
            }
        }
    };
    const auto has_no_box = [](Tile tile) { return !tile.box; };
    const auto is_empty = [](Tile tile) { return tile == Tile{}; };

    for (int walls = between(0, grid.width() * grid.height() / 3); walls > 0; --walls) {
        any_tile(is_empty).wall = true;
    }
    const int boxes = between(1, std::min(max_boxes, grid.width() * grid.height() / 4));
    for (int box = 0; box < boxes; ++box) {
        any_tile(is_empty) = {.goal = true, .box = true};
    }
    any_tile(has_no_box).player = true;
    Level level(grid);
    scramble_by_pulls(level, random);
    grid = to_grid(level.board, level.start);

    const int twist = between(0, 9);
    if (twist == 0) {
        any_tile(is_empty).box = true;
    } else if (twist == 1) {
        any_tile(is_empty).goal = true;
    } else if (twist >= 4) {
        // Moving one box at random often makes the level unsolvable.
        Tile& destination = any_tile(is_empty);
        any_tile([](Tile tile) { return tile.box; }).box = false;
        destination.box = true;
    }
    return Level(grid);
}

Level with_weights(const Level& level, std::uint32_t seed) {
    std::mt19937 random(seed);
    Position start = level.start;
    start.weights.resize(start.boxes.size());
    for (BoxWeight& weight : start.weights) {
        weight = static_cast<BoxWeight>(1 + random() % 3 * 3);
    }
    return level.starting_at(start);
}

}  // namespace sokoscope::test
