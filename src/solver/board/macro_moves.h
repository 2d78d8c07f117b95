#pragma once

#include <span>
#include <vector>

#include "solver/board/move_generator.h"

namespace sokoscope::solver {

// A macro move takes one box any distance, while all the other boxes stay where they are.
struct MacroMove {
    Cell from = 0;
    Cell to = 0;
    std::uint8_t side = 0;  // The side of the box on which the player ends.
    std::uint8_t linked_sides = 0;
    // These two describe the board after the move. See guide/features.h.
    std::uint16_t regions = 0;
    std::uint16_t barriers = 0;
    int box_moves = 0;
    int previous = 0;  // This macro move is that one plus one more push or pull.
};

// Finds every place that a box can be taken to, breadth first.
class MacroMoveFinder {
public:
    MacroMoveFinder(const MoveGenerator& generator, Meter& meter);

    void set(const Situation& situation);
    int regions() const { return regions_; }
    int barriers() const { return barriers_; }

    // Lists about `most` macro moves of the box at most, the shortest first. There is one for each
    // cell of the box and region of the player. The list is valid until the next call.
    std::span<const MacroMove> of(Cell box, int most = unreachable);
    // Takes the box off the board, and returns a macro move of length zero. Its regions and
    // barriers are those of the board without the box.
    MacroMove lift(Cell box);

    // The macro move must come from the last call of of().
    std::vector<BoxMove> box_moves_of(const MacroMove& macro_move) const;

private:
    const MoveGenerator& generator_;
    Meter& meter_;
    Obstacles obstacles_;
    Bitboard reach_;
    int regions_ = 0;
    int barriers_ = 0;
    std::vector<MacroMove> macro_moves_;  // The first one has length zero.
    std::vector<std::uint8_t> sides_seen_;
};

}  // namespace sokoscope::solver
