#include "classroom/wall_runs.h"

namespace sokoscope {

bool lies_in_corner(const Board& board, Cell cell) {
    const auto wall = [&](Direction side) { return board.is_wall(board.neighbour(cell, side)); };
    return (wall(Direction::up) || wall(Direction::down)) &&
           (wall(Direction::left) || wall(Direction::right));
}

std::vector<bool> corners_and_wall_runs(const Board& board) {
    std::vector<bool> dead(board.cell_count());
    for (const Cell first : board.floor_cells()) {
        for (const Direction side : all_directions) {
            const int step =
                board.offset(side < Direction::left ? Direction::right : Direction::down);
            int end = first;
            while (board.is_floor(end) && !board.is_goal(end) &&
                   board.is_wall(board.neighbour(end, side))) {
                end += step;
            }
            for (int cell = first; board.is_wall(first - step) && board.is_wall(end) && cell < end;
                 cell += step) {
                dead[cell] = true;
            }
        }
        dead[first] = dead[first] || (lies_in_corner(board, first) && !board.is_goal(first));
    }
    return dead;
}

}  // namespace sokoscope
