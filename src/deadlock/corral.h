#pragma once

// The `corral` rule: a position is lost if boxes seal off an area that can be neither opened nor
// completed.
//
// Why it is sound: take every box off the board but the corral's own. That only makes room, so
// whatever those boxes do in a winning game they can still do now. In that game either the player
// gets inside, or no other box gets inside, since whoever pushes one in ends up at the door. Then
// the corral's own boxes must all end on goals and cover every goal inside; with as many goals as
// boxes, none may stay empty. So we try every sequence of their pushes, and if none lets the
// player in or completes the corral, there is no winning game. If there are too many sequences to
// try, we claim nothing.

#include <span>
#include <vector>

#include "core/position.h"
#include "core/region.h"
#include "core/walk.h"
#include "deadlock/cell_set.h"
#include "deadlock/freeze.h"

namespace sokoscope {

class CorralRule {
public:
    CorralRule(const Board& board, const CellSet& dead_squares);

    // Tries each corral that touches one of the suspects, which are boxes.
    bool catches(const Position& position, std::span<const Cell> suspects);

    // For the last call of catches(), which must have been true.
    Evidence evidence() const;

private:
    bool can_walk_round(const Position& position, Cell box) const;
    void trace_corral(Cell seed);
    bool may_be_saved(Cell player);
    bool may_be_saved_by(Push push);
    bool is_complete() const;
    bool note_if_new();

    const Board& board_;
    const CellSet& dead_squares_;
    FreezeRule freeze_;

    Region outside_;  // The player's region in the position being judged.
    CellSet traced_;
    CellSet in_corral_;
    std::vector<Cell> queue_;
    std::vector<Cell> inside_;  // The corral's vacant cells.
    std::vector<Cell> boxes_;   // Its fence, and any boxes within.

    // The small search in which only those boxes take part.
    CellSet box_set_;
    Region region_;
    std::vector<Push> untried_;
    std::vector<Cell> seen_;  // Position after position: the boxes, then the region's first cell.
    int positions_left_ = 0;
};

}  // namespace sokoscope
