#pragma once

#include "solver/board/move_generator.h"
#include "solver/store/state_table.h"

namespace sokoscope::solver {

// Lifts off every box that the player can shove, then those that this frees, and so on. Having
// fewer boxes about never hinders a shove, so the boxes left can never move, and the player can
// never leave the reach that is left.
Situation frozen_part(const MoveGenerator& generator, Situation situation, Meter& meter);

// Those of the start that no push can ever move, as cells of the level.
std::vector<Cell> immovable_boxes(const Maze& maze, Meter& meter);

// Boxes frozen on targets are walls from then on. This tells what those walls rule out.
class FrozenWalls {
public:
    FrozenWalls(const MoveGenerator& generator, Meter& meter);

    // Whether some box can no longer reach a target, or some target no longer be filled.
    bool strand(const Bitboard& frozen, const Bitboard& boxes);

private:
    Bitboard unfillable_targets(const Bitboard& frozen) const;

    const MoveGenerator& generator_;
    MoveGenerator undoing_;
    Meter& meter_;
    Obstacles obstacles_;
    StateTable known_;
    Records<Word> live_;
    Records<Word> unfillable_;
};

}  // namespace sokoscope::solver
