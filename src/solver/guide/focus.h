#pragma once

#include "solver/board/maze.h"
#include "solver/meter.h"
#include "solver/random.h"

namespace sokoscope::solver {

// On a large level, only a few boxes matter at any time. Listing the macro moves of all the others
// would take most of the search's time. This chooses the boxes to look at in one position. It draws
// them at random, so no box is overlooked for long.
class Focus {
public:
    Focus(const Maze& maze, std::uint64_t seed, Meter& meter)
        : maze_(maze), random_(seed), meter_(meter) {}

    // The length of the walk from that cell to each other one, with no boxes in the way.
    const std::vector<int>& steps_from(Cell next_target);
    // It prefers the boxes near the cell that must be filled next, and those that shut off floor.
    // The box that has just moved is always chosen.
    Bitboard among(const Bitboard& boxes, const Situation& situation, Cell next_target, Cell moved);

private:
    const Maze& maze_;
    Random random_;
    Meter& meter_;
    Cell target_ = 0;
    std::vector<int> steps_from_target_;
};

}  // namespace sokoscope::solver
