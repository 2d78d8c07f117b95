#include "core/board.h"

#include <algorithm>

namespace sokoscope {

Board::Board(const Grid& grid)
    : width_(grid.width()),
      height_(grid.height()),
      offsets_{-stride(), stride(), -1, 1},
      traits_(static_cast<std::size_t>(stride()) * (height_ + 2), wall),
      box_count_(grid.count(&Tile::box)),
      goal_count_(grid.count(&Tile::goal)),
      boxes_to_place_(std::min(box_count_, goal_count_)) {
    Cell player = 0;
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x) {
            const Tile tile = grid.at(x, y);
            traits_[cell_at(x, y)] = (tile.wall ? wall : 0) | (tile.goal ? goal : 0);
            if (tile.player) {
                player = cell_at(x, y);
            }
        }
    }
    mark_floor_from(player);

    for (const Cell cell : floor_cells_) {
        if (is_goal(cell)) {
            floor_goals_.push_back(cell);
        }
    }
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x) {
            if (grid.at(x, y).box && !is_floor(cell_at(x, y))) {
                outside_boxes_.push_back(cell_at(x, y));
                boxes_to_place_ -= grid.at(x, y).goal ? 1 : 0;
            }
        }
    }
}

void Board::mark_floor_from(Cell player) {
    floor_cells_ = {player};
    traits_[player] |= floor;
    for (std::size_t next = 0; next < floor_cells_.size(); ++next) {
        for (const Direction direction : all_directions) {
            const Cell cell = neighbour(floor_cells_[next], direction);
            if (!is_wall(cell) && !is_floor(cell)) {
                traits_[cell] |= floor;
                floor_cells_.push_back(cell);
            }
        }
    }
    std::sort(floor_cells_.begin(), floor_cells_.end());
}

}  // namespace sokoscope
