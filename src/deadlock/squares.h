#pragma once

// The `squares` rule: a box is lost on a cell that a lone box cannot be pulled to from any goal.
//
// Why it is sound: played backwards, the pushes that bring a box to a goal are pulls that bring it
// from that goal. Other boxes, and the player's need to walk round, can only forbid pulls. So if no
// pulls lead to a cell even on an empty board, no pushes lead from it to a goal.

#include <limits>
#include <vector>

#include "deadlock/rule.h"

namespace sokoscope {

// The box goes from `from` to `to`; the player, from `to` one cell further.
struct Pull {
    Cell from = 0;
    Cell to = 0;
    Direction direction = Direction::up;
    int distance = 0;  // Pulls from the nearest goal, this one included.
};

// The derivation, step by step: breadth-first from all the goals, each pull that reaches a new
// cell. The goals and the cells reached are live; the rest of the floor is dead.
std::vector<Pull> pulls_from_goals(const Board& board);

// In reading order, the dead corners included. Empty on a board with spare boxes.
std::vector<Cell> dead_squares(const Board& board);

// Whether a lone box on this floor cell has room to be pushed that way.
inline bool has_room_to_push(const Board& board, Cell box, Direction direction) {
    return board.is_floor(board.neighbour(box, direction)) &&
           board.is_floor(board.neighbour(box, opposite(direction)));
}

inline constexpr std::uint16_t out_of_reach = std::numeric_limits<std::uint16_t>::max();

// By cell, the fewest pushes that take a lone box there from the nearest of these cells.
std::vector<std::uint16_t> push_distances(const Board& board, std::vector<Cell> from_cells);
inline std::vector<std::uint16_t> push_distances(const Board& board, Cell box) {
    return push_distances(board, std::vector{box});
}

Evidence square_evidence(const Board& board, Cell box);

// The same rule for a search that pulls boxes back from the goals. A box is lost on a cell to which
// no box of the start could be pushed, even alone. This gives those cells, in reading order.
std::vector<Cell> dead_squares_for_pulls(const Board& board, const std::vector<Cell>& start_boxes);
Evidence pull_evidence(Cell box);

}  // namespace sokoscope
