#pragma once

#include <vector>

#include "solver/board/maze.h"

namespace sokoscope::solver {

// What it is worth, in units of gap, that the player can reach a cell.
class Worth {
public:
    Worth(const Maze& maze, int each)
        : each_(each), prized_(maze.no_cells()), premiums_(maze.cell_count()) {}

    int each() const { return each_; }
    int premium(Cell cell) const { return premiums_[cell]; }

    int of(const Bitboard& cells) const {
        int sum = each_ * cells.count();
        for (const Cell cell : prized_& cells) {
            sum += premiums_[cell];
        }
        return sum;
    }

    // A cell that will not open is worth more than it looks.
    void prize(Cell cell) {
        prized_.add(cell);
        premiums_[cell] += each_ / 4;
    }

private:
    int each_;
    Bitboard prized_;
    std::vector<int> premiums_;
};

}  // namespace sokoscope::solver
