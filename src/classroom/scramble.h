#pragma once

#include <cstdint>
#include <vector>

#include "core/board.h"
#include "core/position.h"
#include "core/walk.h"

namespace sokoscope {

// A position that was reached by pulling boxes off their goals, and so can be won.
struct Scramble {
    Position start;
    std::vector<Push> pushes;  // The pulls, undone.
    int fewest_pushes = 0;     // Proved: no solution has fewer.
    std::uint64_t work = 0;    // Cells looked at: a cost that is the same on every machine.
};

// Searches backwards from the solved board, keeping at most `breadth` positions of each depth, and
// picks the deepest of those that are proved to lie furthest from it.
//
// Every choice made here shows in the levels that a seed gives, which must never change. That is
// why it shares no code with the solvers.
Scramble scramble(const Board& board, std::size_t breadth, int most_pulls);

}  // namespace sokoscope
