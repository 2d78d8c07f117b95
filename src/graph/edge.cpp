#include "graph/edge.h"

#include <algorithm>
#include <utility>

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

Route route_along(const Level& level, Metric metric, std::size_t count,
                  const std::function<Position(std::size_t)>& position_at) {
    Route steps;
    std::vector<Push> pushes;
    Position before = level.start;
    for (std::size_t edge = 1; edge < count; ++edge) {
        Position after = position_at(edge);
        if (metric != Metric::pushes) {
            steps.push_back(direction_between(level.board, before.player, after.player));
        } else {
            pushes.push_back(push_between(level.board, before, after));
        }
        before = std::move(after);
    }
    return metric != Metric::pushes ? steps : route_through(level, pushes).value();
}

}  // namespace sokoscope
