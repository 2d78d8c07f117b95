#pragma once

#include <vector>

#include "solver/board/maze.h"

namespace sokoscope::solver {

// Mobility is the amount of floor that the player can reach. This gives each cell a weight, in the
// same units as PairCosts.
class Mobility {
public:
    Mobility(const Maze& maze, int cell_weight)
        : cell_weight_(cell_weight), with_bonus_(maze.no_cells()), bonuses_(maze.cell_count()) {}

    int cell_weight() const { return cell_weight_; }
    int bonus(Cell cell) const { return bonuses_[cell]; }

    int of(const Bitboard& cells) const {
        int sum = cell_weight_ * cells.count();
        for (const Cell cell : with_bonus_& cells) {
            sum += bonuses_[cell];
        }
        return sum;
    }

    // Call this when the search has failed to open the cell.
    void add_bonus(Cell cell) {
        with_bonus_.add(cell);
        bonuses_[cell] += std::max(cell_weight_ / failures_to_double, 1);
    }

private:
    static constexpr int failures_to_double = 4;

    int cell_weight_;
    Bitboard with_bonus_;
    std::vector<int> bonuses_;
};

}  // namespace sokoscope::solver
