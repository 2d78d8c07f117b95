#pragma once

#include "solver/board/move_generator.h"

namespace sokoscope::solver {

// How many pushes (or pulls) a box needs from each cell to each target, with no other boxes on the
// board. On some cells a box divides the floor, as in a corridor. There the distance depends on the
// player's side, so the cell has a row for each part of the floor.
class DistanceTable {
public:
    DistanceTable(const Maze& maze, SearchDirection direction, const Bitboard& targets,
                  Meter& meter);

    // There is a column for each target, and a column of zeros for each spare box. If that table
    // would be too large, there is only one column, with the distance to the nearest target.
    int columns() const { return columns_; }
    bool has_every_target() const { return has_every_target_; }

    const int* row(Cell box, Side side) const { return &distances_[row_start_[box * 4 + side]]; }
    const int* row_for_player(Cell box, Cell player) const;
    const int* row_of_zeros() const { return distances_.data(); }

private:
    // The cells under one in a spanning tree are those numbered from its `first` to its `last`.
    struct Subtree {
        int first = -1;
        int last = -1;
        Side parent = 0;
        bool has(const Subtree& other) const { return first <= other.first && other.first <= last; }
    };

    void span_floor();
    std::vector<BoxMove> lay_out_rows(const Obstacles& walls);

    const Maze& maze_;
    int columns_;
    bool has_every_target_;
    std::vector<Subtree> tree_;
    std::vector<int> row_start_;
    std::pmr::vector<int> distances_;
};

}  // namespace sokoscope::solver
