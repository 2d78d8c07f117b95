#include "model/edit/reshape.h"

#include <algorithm>

#include "core/board.h"
#include "model/edit/draft.h"

namespace sokoscope {
namespace {

// `source` says where in the old grid each square of the new one comes from.
template <typename Source>
Grid redrawn(const Grid& grid, int width, int height, Source source) {
    Grid result(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const GridPoint from = source(x, y);
            if (grid.contains(from.x, from.y)) {
                result.at(x, y) = grid.at(from.x, from.y);
            }
        }
    }
    return result;
}

}  // namespace

Grid resized(const Grid& grid, int width, int height) {
    return redrawn(grid, std::clamp(width, 1, max_board_side),
                   std::clamp(height, 1, max_board_side),
                   [](int x, int y) { return GridPoint{x, y}; });
}

Grid shifted(const Grid& grid, Direction direction) {
    const int right = (direction == Direction::right) - (direction == Direction::left);
    const int down = (direction == Direction::down) - (direction == Direction::up);
    return redrawn(grid, grid.width(), grid.height(), [&](int x, int y) {
        return GridPoint{(x - right + grid.width()) % grid.width(),
                         (y - down + grid.height()) % grid.height()};
    });
}

Grid rotated_clockwise(const Grid& grid) {
    return redrawn(grid, grid.height(), grid.width(),
                   [&](int x, int y) { return GridPoint{y, grid.height() - 1 - x}; });
}

Grid mirrored_left_right(const Grid& grid) {
    return redrawn(grid, grid.width(), grid.height(),
                   [&](int x, int y) { return GridPoint{grid.width() - 1 - x, y}; });
}

Grid mirrored_top_bottom(const Grid& grid) {
    return redrawn(grid, grid.width(), grid.height(),
                   [&](int x, int y) { return GridPoint{x, grid.height() - 1 - y}; });
}

Grid cropped(const Grid& grid) {
    const std::optional<Board> board =
        grid.count(&Tile::player) == 1 ? std::optional(Board(grid)) : std::nullopt;
    GridPoint first{grid.width(), grid.height()};
    GridPoint last{-1, -1};
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            if (grid.at(x, y) != Tile{} || (board && board->is_floor(board->cell_at(x, y)))) {
                first = {std::min(first.x, x), std::min(first.y, y)};
                last = {std::max(last.x, x), std::max(last.y, y)};
            }
        }
    }
    if (last.x < 0) {
        return grid;
    }
    return redrawn(grid, last.x - first.x + 1, last.y - first.y + 1,
                   [&](int x, int y) { return GridPoint{first.x + x, first.y + y}; });
}

}  // namespace sokoscope
