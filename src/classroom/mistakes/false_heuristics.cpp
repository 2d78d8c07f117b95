#include "classroom/mistakes/false_heuristics.h"

#include <algorithm>
#include <array>
#include <vector>

#include "search/heuristic.h"

namespace sokoscope {
namespace {

using Cells = std::vector<Cell>;

int sum_over(const Cells& cells, const auto& value_of) {
    int sum = 0;
    for (const Cell cell : cells) {
        sum += value_of(cell);
    }
    return sum;
}

Cells without(Cells cells, const Cells& others) {
    std::erase_if(cells, [&](Cell cell) { return std::ranges::count(others, cell) > 0; });
    return cells;
}

// One node of a search, and the sums that formulas take over it.
struct NodeSums {
    const SearchNode& node;
    const Board& board = node.board();
    const Cells& boxes = node.position.boxes;
    const Cells& goals = board.floor_goals();

    Cells loose_boxes() const { return without(boxes, goals); }
    Cells empty_goals() const { return without(goals, boxes); }
    int to_goal(Cell box) const { return manhattan_to_nearest(board, box, goals); }
    int nearest_goals() const {
        return sum_over(boxes, [&](Cell box) { return to_goal(box); });
    }

    Cell nearest(Cell from, const Cells& cells) const {
        return std::ranges::min(cells, {}, [&](Cell to) { return manhattan(board, from, to); });
    }

    // Each of the takers in turn takes the nearest cell that is left.
    int nearest_free(const Cells& takers, Cells left) const {
        return sum_over(takers, [&](Cell taker) {
            const Cell taken = left.empty() ? taker : nearest(taker, left);
            std::erase(left, taken);
            return manhattan(board, taker, taken);
        });
    }

    // The nearest pair of a box and a goal is taken, and then the nearest of the rest.
    int nearest_pairs(Cells takers, Cells left) const {
        int sum = 0;
        while (!takers.empty() && !left.empty()) {
            const Cell box = std::ranges::min(
                takers, {}, [&](Cell one) { return manhattan_to_nearest(board, one, left); });
            const Cell goal = nearest(box, left);
            sum += manhattan(board, box, goal);
            std::erase(takers, box);
            std::erase(left, goal);
        }
        return sum;
    }

    int in_order(const Cells& some, const Cells& others) const {
        int sum = 0;
        for (std::size_t index = 0; index < std::min(some.size(), others.size()); ++index) {
            sum += manhattan(board, some[index], others[index]);
        }
        return sum;
    }

    int all_pairs(const Cells& some, const Cells& others) const {
        return sum_over(some, [&](Cell one) {
            return sum_over(others, [&](Cell other) { return manhattan(board, one, other); });
        });
    }

    // These two add the player's walks to the sum of the nearest goals.
    int with_walks(const Cells& to, int less) const {
        return nearest_goals() + all_pairs({node.position.player}, to) -
               less * static_cast<int>(to.size());
    }
    int with_shortest_walk(const Cells& to) const {
        return nearest_goals() + manhattan_to_nearest(board, node.position.player, to);
    }
};

bool pairs_add_up_to(double rest, const Board& board, const Cells& boxes, const Cells& goals,
                     bool takes_nearest) {
    if (boxes.empty() || goals.empty() || rest < 0) {
        return rest == 0;
    }
    for (const Cell box : takes_nearest ? boxes : Cells{boxes[0]}) {
        const auto distance = [&](Cell goal) { return manhattan(board, box, goal); };
        const int least = manhattan_to_nearest(board, box, goals);
        for (const Cell goal : goals) {
            if ((!takes_nearest || distance(goal) == least) &&
                pairs_add_up_to(rest - distance(goal), board, without(boxes, {box}),
                                without(goals, {goal}), takes_nearest)) {
                return true;
            }
        }
    }
    return false;
}

template <typename Value>
constexpr FalseHeuristic formula(std::string_view name, Value /*value*/) {
    return {name, [](const SearchNode& node) { return Value{}({node}); }};
}

using Sums = const NodeSums&;

constexpr std::array usual_false_heuristics{
    formula("h-nearest-free-goal", [](Sums at) { return at.nearest_free(at.boxes, at.goals); }),
    formula("h-nearest-free-goal",
            [](Sums at) { return at.nearest_free(at.node.listed_boxes, at.goals); }),
    formula("h-nearest-free-goal",
            [](Sums at) { return at.nearest_free(at.loose_boxes(), at.empty_goals()); }),
    formula("h-nearest-free-goal", [](Sums at) { return at.nearest_free(at.goals, at.boxes); }),
    formula("h-nearest-free-goal", [](Sums at) { return at.nearest_pairs(at.boxes, at.goals); }),
    formula("h-pairs-in-order", [](Sums at) { return at.in_order(at.boxes, at.goals); }),
    formula("h-pairs-in-order",
            [](Sums at) { return at.in_order(at.node.listed_boxes, at.goals); }),
    formula("h-pairs-in-order",
            [](Sums at) { return at.in_order(at.loose_boxes(), at.empty_goals()); }),
    formula("h-all-pairs", [](Sums at) { return at.all_pairs(at.boxes, at.goals); }),
    formula("h-all-pairs",
            [](Sums at) { return at.all_pairs(at.loose_boxes(), at.empty_goals()); }),
    formula("h-counts-walks", [](Sums at) { return at.with_shortest_walk(at.boxes); }),
    formula("h-counts-walks", [](Sums at) { return at.with_shortest_walk(at.loose_boxes()); }),
    formula("h-counts-walks", [](Sums at) { return at.with_walks(at.boxes, 0); }),
    formula("h-counts-walks", [](Sums at) { return at.with_walks(at.boxes, 1); }),
    formula("h-counts-walks", [](Sums at) { return at.with_walks(at.loose_boxes(), 0); }),
    formula("h-scaled", [](Sums at) { return 2 * at.nearest_goals(); }),
    formula("h-scaled", [](Sums at) { return 3 * at.nearest_goals(); }),
    formula("h-scaled", [](Sums at) { return 10 * at.nearest_goals(); }),
    formula("h-scaled",
            [](Sums at) {
                return sum_over(at.boxes,
                                [&](Cell box) { return at.to_goal(box) * at.to_goal(box); });
            }),
};

}  // namespace

std::span<const FalseHeuristic> false_heuristics() {
    return usual_false_heuristics;
}

bool is_h_of_some_order(const Board& board, const Position& position, double h,
                        bool takes_nearest) {
    constexpr std::size_t most_boxes = 6;
    const Cells& boxes = position.boxes;
    const Cells& goals = board.floor_goals();
    return boxes.size() <= most_boxes && (pairs_add_up_to(h, board, boxes, goals, takes_nearest) ||
                                          pairs_add_up_to(h, board, without(boxes, goals),
                                                          without(goals, boxes), takes_nearest) ||
                                          pairs_add_up_to(h, board, goals, boxes, takes_nearest));
}

}  // namespace sokoscope
