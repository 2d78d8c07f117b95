// These three heuristics look at each box alone, and add up the least pushes that each needs. A
// push changes the number of only one box, and by no more than the push costs. So they never
// overestimate, and they are consistent.

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>
#include <vector>

#include "search/heuristic.h"

namespace sokoscope {
namespace {

class BoxByBox final : public Heuristic {
public:
    using PushesFrom = int (*)(const Board&, Cell);

    BoxByBox(const Board& board, PushesFrom pushes_from)
        : board_(board), pushes_from_(pushes_from), pushes_(board.cell_count(), unknown) {}

    std::optional<int> work_on(const Position& position) override {
        shares_.clear();
        for (const Cell box : position.boxes) {
            if (pushes_[box] == unknown) {
                pushes_[box] = pushes_from_(board_, box);
            }
            shares_.push_back(std::int64_t{pushes_[box]} * (1 + position.weight_at(box)));
        }
        // Spare boxes may stay where they are, so only the cheapest count.
        const auto end = shares_.begin() +
                         std::min<std::ptrdiff_t>(board_.boxes_to_place(), std::ssize(shares_));
        std::nth_element(shares_.begin(), end, shares_.end());
        return std::min<std::int64_t>(std::accumulate(shares_.begin(), end, std::int64_t{0}),
                                      infinite_h - 1);
    }

private:
    static constexpr int unknown = -1;

    const Board& board_;
    PushesFrom pushes_from_;
    std::vector<int> pushes_;  // By cell.
    std::vector<std::int64_t> shares_;
};

}  // namespace

int manhattan(const Board& board, Cell one, Cell other) {
    return std::abs(board.x_of(one) - board.x_of(other)) +
           std::abs(board.y_of(one) - board.y_of(other));
}

int manhattan_to_nearest(const Board& board, Cell from, std::span<const Cell> cells) {
    const auto distance = [&](Cell cell) { return manhattan(board, from, cell); };
    return cells.empty() ? 0 : distance(std::ranges::min(cells, {}, distance));
}

std::unique_ptr<Heuristic> make_none_heuristic(const Level& level) {
    return std::make_unique<BoxByBox>(level.board, [](const Board&, Cell) { return 0; });
}

std::unique_ptr<Heuristic> make_misplaced_heuristic(const Level& level) {
    return std::make_unique<BoxByBox>(
        level.board, [](const Board& board, Cell box) { return board.is_goal(box) ? 0 : 1; });
}

std::unique_ptr<Heuristic> make_manhattan_heuristic(const Level& level) {
    return std::make_unique<BoxByBox>(level.board, [](const Board& board, Cell box) {
        return manhattan_to_nearest(board, box, board.floor_goals());
    });
}

}  // namespace sokoscope
