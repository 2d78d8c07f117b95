#include "support/exhaustive.h"

#include <deque>
#include <string>
#include <unordered_set>

namespace sokoscope::test {
namespace {

std::u16string key_of(const Position& position) {
    std::u16string key(position.boxes.begin(), position.boxes.end());
    key.push_back(position.player);
    return key;
}

}  // namespace

std::optional<int> exhaustive_optimum(const Level& level, Metric metric) {
    std::unordered_set<std::u16string> closed;
    std::deque<std::pair<Position, int>> open{{level.start, 0}};
    while (!open.empty()) {
        const auto [position, cost] = std::move(open.front());
        open.pop_front();
        if (!closed.insert(key_of(position)).second) {
            continue;
        }
        if (is_solved(level.board, position)) {
            return cost;
        }
        for (const Direction direction : all_directions) {
            Position next = position;
            const Step step = take_step(level.board, next, direction);
            if (step == Step::walk && metric == Metric::pushes) {
                open.emplace_front(std::move(next), cost);
            } else if (step != Step::blocked) {
                open.emplace_back(std::move(next), cost + 1);
            }
        }
    }
    return std::nullopt;
}

}  // namespace sokoscope::test
