#include "classroom/mistakes/false_rules.h"

#include <algorithm>
#include <array>
#include <vector>

#include "deadlock/corners.h"

namespace sokoscope {
namespace {

// One box of a position, and the questions that rules ask about it.
struct BoxInPlace {
    const Board& board;
    const Position& position;
    Cell box;

    bool off_goal() const { return !board.is_goal(box); }
    Cell beside(Direction side) const { return board.neighbour(box, side); }
    int sides(const auto& holds) const {
        return static_cast<int>(std::ranges::count_if(
            all_directions, [&](Direction side) { return holds(beside(side)); }));
    }
    int walls() const {
        return sides([&](Cell cell) { return board.is_wall(cell); });
    }
    int boxes() const {
        return sides([&](Cell cell) { return position.has_box(cell); });
    }

    // Or is one.
    bool touches_box_off_goal() const {
        return off_goal() ||
               sides([&](Cell cell) { return position.has_box(cell) && !board.is_goal(cell); }) > 0;
    }

    // In how many of the two directions of travel a wall, or a box that `holds` picks, is in the
    // way.
    int blocked_axes(const auto& holds) const {
        const auto blocks = [&](Direction side) {
            return board.is_wall(beside(side)) ||
                   (position.has_box(beside(side)) && holds(beside(side)));
        };
        return (blocks(Direction::up) || blocks(Direction::down) ? 1 : 0) +
               (blocks(Direction::left) || blocks(Direction::right) ? 1 : 0);
    }
    bool is_hemmed_in() const {
        return blocked_axes([](Cell) { return true; }) == 2;
    }

    // Whether it is part of a 2 x 2 block that `holds` accepts. That is told how many of the other
    // three squares are boxes, and how many are walls.
    bool is_in_block(const auto& holds) const {
        for (const Direction vertical : {Direction::up, Direction::down}) {
            for (const Direction horizontal : {Direction::left, Direction::right}) {
                const std::array others{beside(vertical), beside(horizontal),
                                        board.neighbour(beside(vertical), horizontal)};
                if (holds(std::ranges::count_if(others,
                                                [&](Cell at) { return position.has_box(at); }),
                          std::ranges::count_if(others,
                                                [&](Cell at) { return board.is_wall(at); }))) {
                    return true;
                }
            }
        }
        return false;
    }

    // The usual recursive test, which takes the boxes that it has come through for walls.
    bool is_frozen(std::vector<Cell> held = {}) const {
        held.push_back(box);
        return blocked_axes([&](Cell other) {
                   return std::ranges::count(held, other) > 0 ||
                          BoxInPlace{board, position, other}.is_frozen(held);
               }) == 2;
    }

    // Whether a wall is beside it, and no goal is in its row or column along that wall.
    bool is_by_wall_without_goal() const {
        const auto line_has_goal = [&](auto coordinate) {
            return std::ranges::any_of(board.floor_goals(), [&](Cell goal) {
                return (board.*coordinate)(goal) == (board.*coordinate)(box);
            });
        };
        return std::ranges::any_of(all_directions, [&](Direction side) {
            return board.is_wall(beside(side)) &&
                   !line_has_goal(side < Direction::left ? &Board::y_of : &Board::x_of);
        });
    }
    bool is_between_walls() const {
        const auto wall = [&](Direction side) { return board.is_wall(beside(side)); };
        return (wall(Direction::up) && wall(Direction::down)) ||
               (wall(Direction::left) && wall(Direction::right));
    }
    bool is_by_outer_wall() const {
        const int x = board.x_of(box);
        const int y = board.y_of(box);
        return x <= 1 || y <= 1 || x >= board.width() - 2 || y >= board.height() - 2;
    }
};

template <typename Catches>
constexpr FalseRule rule_of(std::string_view name, int rarity, Catches /*catches*/) {
    return {name,
            [](const Board& board, const Position& position, Cell box) -> bool {
                return Catches{}(BoxInPlace{board, position, box});
            },
            rarity};
}

using TheBox = const BoxInPlace&;

constexpr std::array usual_false_rules{
    rule_of("corner-on-goal", 0, [](TheBox at) { return lies_in_corner(at.board, at.box); }),
    rule_of("two-walls-as-corner", 0, [](TheBox at) { return at.off_goal() && at.walls() >= 2; }),
    rule_of("two-walls-as-corner", 1, [](TheBox at) { return at.walls() >= 2; }),
    rule_of("frozen-on-goals", 0,
            [](TheBox at) {
                return at.is_in_block(
                    [](auto boxes, auto walls) { return boxes > 0 && boxes + walls == 3; });
            }),
    rule_of("frozen-on-goals", 1,
            [](TheBox at) {
                return at.is_in_block([](auto boxes, auto walls) { return boxes + walls == 3; });
            }),
    rule_of("frozen-on-goals", 1,
            [](TheBox at) {
                return at.is_in_block(
                    [](auto boxes, auto walls) { return boxes == 1 && walls == 2; });
            }),
    rule_of("frozen-on-goals", 1,
            [](TheBox at) { return !lies_in_corner(at.board, at.box) && at.is_frozen(); }),
    rule_of("frozen-on-goals", 1, [](TheBox at) { return at.is_frozen(); }),
    rule_of("frozen-on-goals", 1,
            [](TheBox at) {
                return at.is_in_block(
                    [](auto boxes, auto walls) { return boxes >= 2 && boxes + walls == 3; });
            }),
    rule_of("frozen-on-goals", 1,
            [](TheBox at) { return at.is_in_block([](auto boxes, auto) { return boxes == 3; }); }),
    rule_of("box-as-wall", 1,
            [](TheBox at) { return at.is_hemmed_in() && at.touches_box_off_goal(); }),
    rule_of("box-as-wall", 1,
            [](TheBox at) {
                return at.is_hemmed_in() && at.boxes() >= 2 && at.touches_box_off_goal();
            }),
    rule_of("box-as-wall", 0, [](TheBox at) { return at.off_goal() && at.is_hemmed_in(); }),
    rule_of("box-as-wall", 1,
            [](TheBox at) {
                return at.off_goal() &&
                       at.blocked_axes([&](Cell other) { return !at.board.is_goal(other); }) == 2;
            }),
    rule_of("box-as-wall", 1,
            [](TheBox at) { return at.off_goal() && at.walls() > 0 && at.is_hemmed_in(); }),
    rule_of("box-as-wall", 1,
            [](TheBox at) { return at.off_goal() && at.walls() + at.boxes() >= 3; }),
    rule_of("box-as-wall", 1,
            [](TheBox at) { return at.off_goal() && at.walls() + at.boxes() >= 2; }),
    rule_of("box-as-wall", 2, [](TheBox at) { return at.is_hemmed_in(); }),
    rule_of("wall-as-dead", 0, [](TheBox at) { return at.off_goal() && at.walls() > 0; }),
    rule_of("wall-as-dead", 0, [](TheBox at) { return at.off_goal() && at.is_by_outer_wall(); }),
    rule_of("wall-as-dead", 0, [](TheBox at) { return at.is_by_wall_without_goal(); }),
    rule_of("wall-as-dead", 2, [](TheBox at) { return at.walls() > 0; }),
    rule_of("wall-as-dead", 1,
            [](TheBox at) { return at.is_between_walls() && at.is_by_wall_without_goal(); }),
    rule_of("neighbours-as-frozen", 0, [](TheBox at) { return at.off_goal() && at.boxes() > 0; }),
    rule_of("neighbours-as-frozen", 1,
            [](TheBox at) { return at.off_goal() && at.boxes() > 0 && at.walls() > 0; }),
    rule_of("neighbours-as-frozen", 2, [](TheBox at) { return at.boxes() > 0; }),
    rule_of("frozen-on-one-axis", 1,
            [](TheBox at) { return at.off_goal() && at.walls() + at.boxes() > 0; }),
};

}  // namespace

std::span<const FalseRule> false_rules() {
    return usual_false_rules;
}

}  // namespace sokoscope
