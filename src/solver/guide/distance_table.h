#pragma once

#include "solver/board/move_generator.h"

namespace sokoscope::solver {

// How many shoves a lone box needs from each cell to each target. Where a box parts the empty
// maze, it matters which part the player is in, and the cell has a row for each.
class DistanceTable {
public:
    DistanceTable(const Maze& maze, Way way, const Bitboard& targets, Meter& meter);

    // A column for each target, in order, and one of zeros for each spare box. A level too large
    // for that has a single column, for the nearest target.
    int columns() const { return columns_; }
    bool has_every_target() const { return has_every_target_; }

    const int* row(Cell box, Side side) const { return &shoves_[row_start_[box * 4 + side]]; }
    const int* row_for_player(Cell box, Cell player) const;
    const int* row_of_zeros() const { return shoves_.data(); }

private:
    // The cells under one in a spanning tree are those numbered from its `first` to its `last`.
    struct Subtree {
        int first = -1;
        int last = -1;
        Side parent = 0;
        bool has(const Subtree& other) const { return first <= other.first && other.first <= last; }
    };

    void span_floor();
    std::vector<Shove> lay_out_rows(const Obstacles& walls);

    const Maze& maze_;
    int columns_;
    bool has_every_target_;
    std::vector<Subtree> tree_;
    std::vector<int> row_start_;
    std::pmr::vector<int> shoves_;
};

}  // namespace sokoscope::solver
