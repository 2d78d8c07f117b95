#include "graph/solved_layouts.h"

#include <algorithm>
#include <cstdint>

namespace sokoscope {

std::optional<std::vector<Position>> solved_layouts(const Level& level, Metric metric,
                                                    std::size_t most) {
    const Board& board = level.board;
    const std::vector<Cell>& goals = board.floor_goals();
    const std::size_t boxes = level.start.boxes.size();
    std::vector<Position> layouts;
    if (board.boxes_to_place() > static_cast<int>(std::min(boxes, goals.size()))) {
        return layouts;
    }
    // With spare boxes, every goal has a box and the rest stand anywhere else.
    const bool has_spare_boxes = boxes > goals.size();
    const std::vector<Cell> certain = has_spare_boxes ? goals : std::vector<Cell>();
    std::vector<Cell> possible = board.floor_cells();
    std::erase_if(possible, [&](Cell cell) { return board.is_goal(cell) == has_spare_boxes; });
    std::vector<std::uint8_t> is_taken(possible.size());
    std::fill_n(is_taken.begin(), boxes - certain.size(), 1);

    Position layout{.weights =
                        metric == Metric::cost ? level.start.weights : std::vector<BoxWeight>()};
    std::ranges::sort(layout.weights);
    do {
        layout.boxes = certain;
        for (std::size_t index = 0; index < possible.size(); ++index) {
            if (is_taken[index] != 0) {
                layout.boxes.push_back(possible[index]);
            }
        }
        std::ranges::sort(layout.boxes);
        do {
            if (layouts.size() == most) {
                return std::nullopt;
            }
            layouts.push_back(layout);
        } while (std::next_permutation(layout.weights.begin(), layout.weights.end()));
    } while (std::prev_permutation(is_taken.begin(), is_taken.end()));
    return layouts;
}

}  // namespace sokoscope
