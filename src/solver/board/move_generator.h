#pragma once

#include <vector>

#include "solver/board/obstacles.h"
#include "solver/meter.h"

namespace sokoscope::solver {

// How many shoves a lone box needs to get to the nearest target, among fixed obstacles.
class LoneBoxDistances {
public:
    LoneBoxDistances(const Maze& maze, const Obstacles& obstacles, Way way, const Bitboard& targets,
                     Meter& meter);

    int from(Cell cell, Side side) const { return shoves_[cell * 4 + side]; }
    // With the player on the best side.
    int from(Cell cell) const {
        return std::min({from(cell, 0), from(cell, 1), from(cell, 2), from(cell, 3)});
    }
    // The cells from which a target can be reached.
    const Bitboard& live() const { return live_; }

private:
    std::vector<int> shoves_;
    Bitboard live_;
};

// The rules of moving boxes one way through a maze, with the dead squares ruled out.
class MoveGenerator {
public:
    // Any floor will do as a landing place.
    MoveGenerator(const Maze& maze, Way way);
    // Boxes land only where they can still reach a target, unless some are spare.
    MoveGenerator(const Maze& maze, Way way, Meter& meter);

    const Maze& maze() const { return maze_; }
    Way way() const { return way_; }
    const Bitboard& targets() const { return maze_.targets(way_); }
    int travel(Side side) const { return maze_.travel(way_, side); }
    const Bitboard& landing(Side side) const { return landing_[side]; }
    bool may_land(int cell, Side side) const { return landing_[side].has(cell); }

    bool can_shove(const Situation& situation, Shove shove) const {
        const int to = shove.box + travel(shove.side);
        return situation.reach.has(shove.box + maze_.offset(shove.side)) &&
               may_land(to, shove.side) &&
               !situation.boxes.has(way_ == Way::push ? to : to + travel(shove.side));
    }
    // The boxes that the player can shove from that side, or from any.
    Bitboard shovable(const Situation& situation, Side side) const;
    Bitboard shovable(const Situation& situation) const;

    Situation after(const Situation& before, Shove shove) const {
        return maze_.after(before, shove.box, shove.box + travel(shove.side), shove.side);
    }

private:
    Word shovable_word(const Situation& situation, Side side, int index) const;

    const Maze& maze_;
    Way way_;
    std::array<Bitboard, 4> landing_;
    std::array<Bitboard, 4> leaving_;  // The cells one shove before those.
};

}  // namespace sokoscope::solver
