#pragma once

#include <span>
#include <vector>

#include "solver/board/move_generator.h"

namespace sokoscope::solver {

// One box taken any distance while the others stay put: a macro move.
struct MacroMove {
    Cell from = 0;
    Cell to = 0;
    std::uint8_t side = 0;  // Where the player ends.
    std::uint8_t linked_sides = 0;
    // The board afterwards.
    std::uint16_t regions = 0;
    std::uint16_t barriers = 0;
    int shoves = 0;
    int previous = 0;  // The macro move that this one extends by a shove.
};

// Finds every place that a box can be taken to, breadth first.
class MacroMoveFinder {
public:
    MacroMoveFinder(const MoveGenerator& generator, Meter& meter);

    void set(const Situation& situation);
    int regions() const { return regions_; }
    int barriers() const { return barriers_; }

    // Shortest first, one for each cell and region of the player, until there are about `most`.
    // Valid until the next call.
    std::span<const MacroMove> of(Cell box, int most = unreachable);
    // The macro move that goes nowhere; its regions and barriers are those without the box.
    MacroMove lift(Cell box);

    // About the box last asked for.
    std::vector<Shove> shoves_of(const MacroMove& macro_move) const;

private:
    const MoveGenerator& generator_;
    Meter& meter_;
    Obstacles obstacles_;
    Bitboard reach_;
    int regions_ = 0;
    int barriers_ = 0;
    std::vector<MacroMove> macro_moves_;  // The first one stays where it is.
    std::vector<std::uint8_t> sides_seen_;
};

}  // namespace sokoscope::solver
