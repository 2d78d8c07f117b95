#pragma once

#include <vector>

#include "core/board.h"

namespace sokoscope {

// The part of a level that changes.
struct Position {
    Cell player = 0;
    std::vector<Cell> boxes;         // Sorted, so equal positions compare equal.
    std::vector<BoxWeight> weights;  // One for each box. Empty if no box has a weight.

    bool has_box(Cell cell) const;
    BoxWeight weight_at(Cell box) const;
    void move_box(Cell from, Cell to);

    bool operator==(const Position&) const = default;
};

enum class Step : std::uint8_t { blocked, walk, push };

// Makes one step, by the rules of Sokoban. A blocked step leaves the position as it was.
Step take_step(const Board& board, Position& position, Direction direction);

// The cost of the step that has just led to the position.
inline int cost_of_step(const Board& board, const Position& after, Direction direction, Step step) {
    return 1 + (step == Step::push ? after.weight_at(board.neighbour(after.player, direction)) : 0);
}

// Undoes the step with this LURD letter, which must have been the last one made.
void take_back(const Board& board, Position& position, char letter);

int boxes_on_goals(const Board& board, const Position& position);
bool is_solved(const Board& board, const Position& position);

}  // namespace sokoscope
