#include "search/edge.h"

#include <algorithm>

namespace sokoscope {

Direction direction_between(const Board& board, Cell from, Cell to) {
    if (board.y_of(from) == board.y_of(to)) {
        return to < from ? Direction::left : Direction::right;
    }
    return to < from ? Direction::up : Direction::down;
}

Push push_between(const Board& board, const Position& before, const Position& after) {
    const auto box_only_in = [](const Position& one, const Position& other) {
        return *std::ranges::find_if(one.boxes, [&](Cell box) { return !other.has_box(box); });
    };
    const Cell from = box_only_in(before, after);
    return {from, direction_between(board, from, box_only_in(after, before))};
}

}  // namespace sokoscope
