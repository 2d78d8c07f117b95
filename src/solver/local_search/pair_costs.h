#pragma once

#include <vector>

#include "solver/board/maze.h"
#include "solver/board/move_generator.h"

namespace sokoscope::solver {

// A box of the forward half, and the box of the backward half that it should meet.
using BoxPair = ByDirection<Cell>;

// Estimates how hard it is to bring the two boxes of a pair together. At first that depends only on
// the pushes that a box needs on an empty board. Each failure then adds a penalty.
class PairCosts {
public:
    PairCosts(const Maze& maze, Meter& meter);

    // For each cell, the cost of moving a box from there to the partner.
    std::span<const std::uint16_t> to(Cell partner, SearchDirection direction) {
        return row(partner, direction);
    }
    int of(BoxPair pair) { return row(pair.backward, SearchDirection::forward)[pair.forward]; }

    // Call this when the search has failed to bring the pair together.
    void penalise(BoxPair pair);
    void forget_penalties();

    // Swaps partners between the changed pair and other pairs, for as long as that lowers the total
    // cost.
    void swap_partners(std::span<BoxPair> pairs, BoxPair& changed);

private:
    using Row = std::pmr::vector<std::uint16_t>;

    Row& row(Cell partner, SearchDirection direction) {
        Row& costs = rows_[direction][partner];
        if (costs.empty()) {
            measure(partner, direction);
        }
        return costs;
    }
    void measure(Cell partner, SearchDirection direction);
    void add(BoxPair pair, int amount);

    const Maze& maze_;
    Meter& meter_;
    Obstacles walls_;
    ByDirection<std::pmr::vector<Row>> rows_;
    std::pmr::vector<BoxPair> penalised_;
};

}  // namespace sokoscope::solver
