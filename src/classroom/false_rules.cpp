#include "classroom/false_rules.h"

#include <algorithm>
#include <array>

#include "classroom/wall_runs.h"

namespace sokoscope {
namespace {

int walls_round(const Board& board, Cell cell) {
    return static_cast<int>(std::ranges::count_if(all_directions, [&](Direction side) {
        return board.is_wall(board.neighbour(cell, side));
    }));
}

// Whether walls, and the boxes that `holds` picks, stand on two adjacent sides.
template <typename Holds>
bool is_hemmed_in(const Board& board, const Position& position, Cell box, Holds holds) {
    const auto is_solid = [&](Direction side) {
        const Cell cell = board.neighbour(box, side);
        return board.is_wall(cell) || (position.has_box(cell) && holds(cell));
    };
    return !board.is_goal(box) && (is_solid(Direction::up) || is_solid(Direction::down)) &&
           (is_solid(Direction::left) || is_solid(Direction::right));
}

constexpr std::string_view box_as_wall =
    "You seem to count a box as a wall in the corner rule, but that box can be pushed away.";

// With walls and at least one other box, it fills a square of four.
bool fills_square(const Board& board, const Position& position, Cell box) {
    for (const Direction vertical : {Direction::up, Direction::down}) {
        for (const Direction horizontal : {Direction::left, Direction::right}) {
            const Cell above = board.neighbour(box, vertical);
            const std::array others{above, board.neighbour(box, horizontal),
                                    board.neighbour(above, horizontal)};
            const auto boxes =
                std::ranges::count_if(others, [&](Cell cell) { return position.has_box(cell); });
            if (boxes > 0 && boxes + std::ranges::count_if(
                                         others, [&](Cell cell) { return board.is_wall(cell); }) ==
                                 3) {
                return true;
            }
        }
    }
    return false;
}

constexpr std::array<FalseRule, 8> usual_false_rules{{
    {"corner-on-goal",
     "That square is a corner, but it is a goal: the corner rule must let goals pass.",
     [](const Board& board, const Position&, Cell box) {
         return board.is_goal(box) && lies_in_corner(board, box);
     }},
    {"two-walls-as-corner",
     "That square has two walls, but they face each other: a corner needs two that meet.",
     [](const Board& board, const Position&, Cell box) {
         return !board.is_goal(box) && walls_round(board, box) >= 2;
     }},
    {"two-walls-as-corner",
     "You seem to take any square with two walls for a dead corner. The walls must meet, and the "
     "square must not be a goal.",
     [](const Board& board, const Position&, Cell box) { return walls_round(board, box) >= 2; }},
    {"frozen-on-goals",
     "The box is stuck there against another, but stuck boxes are lost only if one of them is off "
     "its goal.",
     [](const Board& board, const Position& position, Cell box) {
         return fills_square(board, position, box);
     }},
    {"box-as-wall", box_as_wall,
     [](const Board& board, const Position& position, Cell box) {
         return is_hemmed_in(board, position, box,
                             [&](Cell other) { return !board.is_goal(other); });
     }},
    {"box-as-wall", box_as_wall,
     [](const Board& board, const Position& position, Cell box) {
         return is_hemmed_in(board, position, box, [](Cell) { return true; });
     }},
    {"wall-as-dead",
     "That square lies along a wall, but a box can slide along a wall to a goal, or to where the "
     "wall ends.",
     [](const Board& board, const Position&, Cell box) {
         return !board.is_goal(box) && walls_round(board, box) >= 1;
     }},
    {"neighbours-as-frozen",
     "The box touches another there, but two boxes are stuck only if neither can move either way.",
     [](const Board& board, const Position& position, Cell box) {
         return !board.is_goal(box) && std::ranges::any_of(all_directions, [&](Direction side) {
             return position.has_box(board.neighbour(box, side));
         });
     }},
}};

}  // namespace

std::span<const FalseRule> false_rules() {
    return usual_false_rules;
}

}  // namespace sokoscope
