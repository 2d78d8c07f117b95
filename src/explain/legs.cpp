#include "explain/legs.h"

#include <fmt/format.h>

#include <array>
#include <ranges>
#include <string_view>

namespace sokoscope {

std::vector<Leg> legs_of(const Board& board, std::span<const Push> plan) {
    std::vector<Leg> legs;
    for (std::size_t index = 0; index < plan.size(); ++index) {
        const Push push = plan[index];
        if (legs.empty() || legs.back().way.back() != push.box ||
            plan[index - 1].direction == opposite(push.direction)) {
            legs.push_back({index, {push.box}});
        }
        legs.back().way.push_back(board.neighbour(push.box, push.direction));
    }
    std::vector<bool> is_left_later(board.cell_count());
    for (Leg& leg : std::views::reverse(legs)) {
        leg.is_last = !is_left_later[leg.way.back()];
        is_left_later[leg.way.back()] = false;
        is_left_later[leg.way.front()] = true;
    }
    return legs;
}

std::vector<Push> pushes_within(const Region& region, const Board& board,
                                std::span<const Cell> boxes) {
    std::vector<Push> pushes;
    for (const Cell box : boxes) {
        for (const Direction direction : all_directions) {
            if (region.contains(board.neighbour(box, opposite(direction))) &&
                region.is_vacant(board.neighbour(box, direction))) {
                pushes.push_back({box, direction});
            }
        }
    }
    return pushes;
}

void make_pushes(const Board& board, Position& position, std::span<const Push> pushes) {
    for (const Push push : pushes) {
        position.move_box(push.box, board.neighbour(push.box, push.direction));
        position.player = push.box;
    }
}

Level after_pushes(const Level& level, std::span<const Push> pushes) {
    Level after = level;
    make_pushes(level.board, after.start, pushes);
    return after;
}

bool differ_only_by_walking(const Board& board, const Position& one, const Position& other) {
    return one.boxes == other.boxes && walk_to(board, one, other.player);
}

std::vector<Cell> goals_in_order(const Board& board, std::span<const Push> plan) {
    std::vector<Cell> goals;
    for (const Leg& leg : legs_of(board, plan)) {
        if (leg.is_last && board.is_goal(leg.way.back())) {
            goals.push_back(leg.way.back());
        }
    }
    return goals;
}

std::string place_name(const Board& board, Cell cell) {
    return fmt::format("row {}, column {}", board.y_of(cell) + 1, board.x_of(cell) + 1);
}

std::string spelled_out(std::size_t number) {
    constexpr std::array<std::string_view, 11> names{
        "none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"};
    return number < names.size() ? std::string(names[number]) : std::to_string(number);
}

}  // namespace sokoscope
