#include "core/position.h"

#include <algorithm>

namespace sokoscope {

bool Position::has_box(Cell cell) const {
    return std::binary_search(boxes.begin(), boxes.end(), cell);
}

BoxWeight Position::weight_at(Cell box) const {
    return weights.empty() ? 0 : weights[std::ranges::lower_bound(boxes, box) - boxes.begin()];
}

void Position::move_box(Cell from, Cell to) {
    const auto old_place = std::ranges::lower_bound(boxes, from);
    const auto left = old_place - boxes.begin();
    boxes.erase(old_place);
    const auto entered = std::ranges::lower_bound(boxes, to) - boxes.begin();
    boxes.insert(boxes.begin() + entered, to);
    if (!weights.empty()) {
        const BoxWeight weight = weights[left];
        weights.erase(weights.begin() + left);
        weights.insert(weights.begin() + entered, weight);
    }
}

Step take_step(const Board& board, Position& position, Direction direction) {
    const Cell ahead = board.neighbour(position.player, direction);
    if (board.is_wall(ahead)) {
        return Step::blocked;
    }
    if (!position.has_box(ahead)) {
        position.player = ahead;
        return Step::walk;
    }
    const Cell beyond = board.neighbour(ahead, direction);
    if (board.is_wall(beyond) || position.has_box(beyond)) {
        return Step::blocked;
    }
    position.move_box(ahead, beyond);
    position.player = ahead;
    return Step::push;
}

void take_back(const Board& board, Position& position, char letter) {
    const Direction direction = *direction_of(letter);
    if (is_push_letter(letter)) {
        position.move_box(board.neighbour(position.player, direction), position.player);
    }
    position.player = board.neighbour(position.player, opposite(direction));
}

int boxes_on_goals(const Board& board, const Position& position) {
    return static_cast<int>(std::count_if(position.boxes.begin(), position.boxes.end(),
                                          [&](Cell box) { return board.is_goal(box); }));
}

bool is_solved(const Board& board, const Position& position) {
    return boxes_on_goals(board, position) == board.boxes_to_place();
}

}  // namespace sokoscope
