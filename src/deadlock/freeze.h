#pragma once

// The `freeze` rule: a group of boxes that can never move again is lost if one of them is off goal.
//
// Why it is sound: a box can move along two lines, across and up and down. Call a line shut if a
// wall or another box of the group stands on either side, or if both sides are dead squares.
// Suppose that both lines of every box in the group are shut, and think of the first of these boxes
// to be pushed. The others still stand where they are, so that push is impossible or ends on a dead
// square. So a winning game moves none of them, and the box that is off its goal stays there.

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
