#pragma once

// The `corral` rule: a position is lost if boxes seal off an area that can be neither opened nor
// completed.
//
// Why it is sound: take every box off the board except those of the corral. That only makes room,
// so they can still do whatever they do in a winning game. In that game, the player either gets
// inside or never does. If not, no other box gets inside either, since the player would have to
// follow it to the door. The boxes of the corral must then all end on goals, and must cover every
// goal inside, because no goal may stay empty. So we try every sequence of their pushes. If none
// lets the player in or completes the corral, there is no winning game. If there are too many
// sequences to try, we claim nothing.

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
