#include "search/edge.h"

#include <algorithm>

namespace sokoscope {

Direction direction_between(const Board& board, Cell from, Cell to) {
    return *std::ranges::find(all_directions, to - from,
                              [&](Direction direction) { return board.offset(direction); });
}

Push push_between(const Board& board, const Position& before, const Position& after) {
    const auto box_only_in = [](const Position& one, const Position& other) {
        return *std::ranges::find_if(one.boxes, [&](Cell box) { return !other.has_box(box); });
    };
    const Cell from = box_only_in(before, after);
    return {from, direction_between(board, from, box_only_in(after, before))};
}

}  // namespace sokoscope
