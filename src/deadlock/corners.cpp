#include "deadlock/corners.h"

#include <algorithm>
#include <iterator>

namespace sokoscope {

bool lies_in_corner(const Board& board, Cell cell) {
    const auto wall = [&](Direction side) { return board.is_wall(board.neighbour(cell, side)); };
    return (wall(Direction::up) || wall(Direction::down)) &&
           (wall(Direction::left) || wall(Direction::right));
}

std::vector<Cell> dead_corners(const Board& board) {
    const auto is_dead = [&](Cell cell) {
        return !board.is_goal(cell) && lies_in_corner(board, cell);
    };
    std::vector<Cell> corners;
    if (!board.has_spare_boxes()) {
        std::ranges::copy_if(board.floor_cells(), std::back_inserter(corners), is_dead);
    }
    return corners;
}

Evidence corner_evidence(const Board& board, Cell box) {
    return {Rule::corners,
            {box},
            walls_beside(board, {box}),
            "This box is in a corner that is not a goal, and no push can get it out."};
}

}  // namespace sokoscope
