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

Route route_along(const Level& level, Metric metric, const StateStore& store,
                  std::span<const StateId> path) {
    Route steps;
    std::vector<Push> pushes;
    Position before;
    Position after;
    for (std::size_t edge = 1; edge < path.size(); ++edge) {
        const State from = store[path[edge - 1]];
        const State to = store[path[edge]];
        if (metric != Metric::pushes) {
            steps.push_back(direction_between(level.board, from.player, to.player));
        } else {
            store.unpack(from, before);
            store.unpack(to, after);
            pushes.push_back(push_between(level.board, before, after));
        }
    }
    return metric != Metric::pushes ? steps : route_through(level, pushes).value();
}

}  // namespace sokoscope
