#pragma once

#include <vector>

#include "solver/board/obstacles.h"
#include "solver/meter.h"

namespace sokoscope::solver {

// How many pushes (or pulls) a box needs to reach the nearest target, if it is the only box that
// can move.
class LoneBoxDistances {
public:
    LoneBoxDistances(const Maze& maze, const Obstacles& obstacles, SearchDirection direction,
                     const Bitboard& targets, Meter& meter);

    int from(Cell cell, Side side) const { return distances_[cell * 4 + side]; }
    // With the player on the best side.
    int from(Cell cell) const {
        return std::min({from(cell, top_side), from(cell, right_side), from(cell, bottom_side),
                         from(cell, left_side)});
    }
    // The cells from which a target can be reached.
    const Bitboard& live() const { return live_; }

private:
    std::vector<int> distances_;
    Bitboard live_;
};

// Says which pushes are possible in a maze, or which pulls in a backward search.
class MoveGenerator {
public:
    // With this constructor, a box may move to any floor cell.
    MoveGenerator(const Maze& maze, SearchDirection direction);
    // With this one, a box never moves to a dead square, unless the level has spare boxes.
    MoveGenerator(const Maze& maze, SearchDirection direction, Meter& meter);

    const Maze& maze() const { return maze_; }
    SearchDirection direction() const { return direction_; }
    const Bitboard& targets() const { return maze_.targets(direction_); }
    int travel(Side side) const { return maze_.travel(direction_, side); }
    const Bitboard& landing(Side side) const { return landing_[side]; }
    bool may_land(int cell, Side side) const { return landing_[side].has(cell); }

    bool can_move(const Situation& situation, BoxMove box_move) const {
        const int to = box_move.box + travel(box_move.side);
        return situation.reach.has(box_move.box + maze_.offset(box_move.side)) &&
               may_land(to, box_move.side) &&
               !situation.boxes.has(
                   direction_ == SearchDirection::forward ? to : to + travel(box_move.side));
    }
    // The boxes that the player can move from that side, or from any side.
    Bitboard movable(const Situation& situation, Side side) const;
    Bitboard movable(const Situation& situation) const;

    Situation after(const Situation& before, BoxMove box_move) const {
        return maze_.after(before, box_move.box, box_move.box + travel(box_move.side),
                           box_move.side);
    }

private:
    Word movable_word(const Situation& situation, Side side, int index) const;

    const Maze& maze_;
    SearchDirection direction_;
    std::array<Bitboard, 4> landing_;
    std::array<Bitboard, 4> leaving_;  // The cells from which a box moves to those.
};

}  // namespace sokoscope::solver
