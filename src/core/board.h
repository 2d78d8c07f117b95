#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/direction.h"
#include "core/grid.h"

namespace sokoscope {

// A square of a board. Cells are numbered in reading order. The numbering includes a hidden ring of
// wall around the grid, so every square of the grid has four neighbours.
using Cell = std::uint16_t;

// The part of a level that never changes.
class Board {
public:
    // The grid must hold one player; Level checks that.
    explicit Board(const Grid& grid);

    int width() const { return width_; }
    int height() const { return height_; }

    // The size of a table indexed by Cell.
    int cell_count() const { return static_cast<int>(traits_.size()); }
    Cell cell_at(int x, int y) const { return static_cast<Cell>((y + 1) * stride() + x + 1); }
    int x_of(Cell cell) const { return cell % stride() - 1; }
    int y_of(Cell cell) const { return cell / stride() - 1; }
    int offset(Direction direction) const { return offsets_[index_of(direction)]; }
    Cell neighbour(Cell cell, Direction direction) const {
        return static_cast<Cell>(cell + offset(direction));
    }

    bool is_wall(Cell cell) const { return (traits_[cell] & wall) != 0; }
    bool is_goal(Cell cell) const { return (traits_[cell] & goal) != 0; }

    // Floor is where the player could walk if there were no boxes. A neighbour of a floor cell is
    // floor or wall; the remaining cells are outside the game.
    bool is_floor(Cell cell) const { return (traits_[cell] & floor) != 0; }

    // Each of these three is in reading order.
    const std::vector<Cell>& floor_cells() const { return floor_cells_; }
    const std::vector<Cell>& floor_goals() const { return floor_goals_; }
    // Boxes off the floor never move, so they belong to the board and to no position.
    const std::vector<Cell>& outside_boxes() const { return outside_boxes_; }

    // These count the whole grid, including what lies outside the floor.
    int box_count() const { return box_count_; }
    int goal_count() const { return goal_count_; }
    bool has_spare_boxes() const { return box_count_ > goal_count_; }
    bool has_spare_goals() const { return box_count_ < goal_count_; }

    // A position is solved when this many of its boxes stand on goals. If walls cut off a box or a
    // goal that is needed, the number is higher than any position can reach.
    int boxes_to_place() const { return boxes_to_place_; }

private:
    enum Trait : std::uint8_t { wall = 1, goal = 2, floor = 4 };

    int stride() const { return width_ + 2; }
    void mark_floor_from(Cell player);

    int width_;
    int height_;
    std::array<int, 4> offsets_;
    std::vector<std::uint8_t> traits_;
    std::vector<Cell> floor_cells_;
    std::vector<Cell> floor_goals_;
    std::vector<Cell> outside_boxes_;
    int box_count_;
    int goal_count_;
    int boxes_to_place_;
};

}  // namespace sokoscope
