#pragma once

// The `freeze` rule: a group of boxes that can never move again is lost if one of them is off goal.
//
// Why it is sound: call a line through a box, across or up and down, shut if a wall or another box
// of the group stands on either side, or if both sides are dead squares. Let both lines of every
// box in the group be shut, and think of the first of them to be pushed. The others still stand
// where they are, so that push is either impossible or ends on a dead square. A winning game
// therefore moves none of them, and so it cannot bring the one off goal home.

#include <span>
#include <vector>

#include "deadlock/cell_set.h"
#include "deadlock/rule.h"

namespace sokoscope {

class FreezeRule {
public:
    FreezeRule(const Board& board, const CellSet& dead_squares);

    // Looks among `boxes` for such a group around any of the suspects.
    bool catches(const CellSet& boxes, std::span<const Cell> suspects);

    // For the last call of catches(), which must have been true.
    Evidence evidence();

private:
    bool is_stuck(Cell box, const CellSet& obstacles) const;
    void gather_stuck_boxes(const CellSet& boxes, std::span<const Cell> seeds);

    const Board& board_;
    const CellSet& dead_squares_;
    std::vector<Cell> group_;
    CellSet in_group_;
};

}  // namespace sokoscope
