#pragma once

#include "solver/board/move_generator.h"
#include "solver/store/state_table.h"

namespace sokoscope::solver {

// Takes off every box that the player can move, then every box that has become movable, and so on.
// Taking a box off never blocks a move. So the boxes that are left can never move, and the player
// can never get beyond the reach that is returned.
Situation frozen_part(const MoveGenerator& generator, Situation situation, Meter& meter);

// The boxes that no push can ever move from the start, as cells of the level.
std::vector<Cell> immovable_boxes(const Maze& maze, Meter& meter);

// A box that is frozen on a target acts as a wall from then on. This finds the deadlocks that such
// walls cause.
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
