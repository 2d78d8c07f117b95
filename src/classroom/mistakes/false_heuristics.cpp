#include "classroom/mistakes/false_heuristics.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <vector>

namespace sokoscope {
namespace {

using Cells = std::vector<Cell>;

int squares_apart(const Board& board, Cell one, Cell other) {
    return std::abs(board.x_of(one) - board.x_of(other)) +
           std::abs(board.y_of(one) - board.y_of(other));
}

int sum_over(const Cells& cells, const auto& value_of) {
    int sum = 0;
    for (const Cell cell : cells) {
        sum += value_of(cell);
    }
    return sum;
}

int nearest_goals(const Board& board, const SearchNode& node) {
    return sum_over(node.position.boxes,
                    [&](Cell box) { return distance_to_nearest_goal(board, box); });
}

Cells without(Cells cells, const Cells& others) {
    std::erase_if(cells, [&](Cell cell) { return std::ranges::count(others, cell) > 0; });
    return cells;
}

// Each box in turn takes the nearest goal that is left.
int nearest_free_goals(const Board& board, const Cells& boxes, Cells goals) {
    return sum_over(boxes, [&](Cell box) {
        const auto distance = [&](Cell goal) { return squares_apart(board, box, goal); };
        const auto nearest = std::ranges::min_element(goals, {}, distance);
        if (nearest == goals.end()) {
            return 0;
        }
        const int length = distance(*nearest);
        goals.erase(nearest);
        return length;
    });
}

// The nearest pair of a box and a goal is taken, and then the nearest of the rest.
int nearest_pairs(const Board& board, Cells boxes, Cells goals) {
    int sum = 0;
    while (!boxes.empty() && !goals.empty()) {
        const Cell box = std::ranges::min(
            boxes, {}, [&](Cell one) { return nearest_free_goals(board, {one}, goals); });
        const Cell goal =
            std::ranges::min(goals, {}, [&](Cell one) { return squares_apart(board, box, one); });
        sum += squares_apart(board, box, goal);
        std::erase(boxes, box);
        std::erase(goals, goal);
    }
    return sum;
}

int pairs_in_order(const Board& board, const Cells& boxes, const Cells& goals) {
    int sum = 0;
    for (std::size_t index = 0; index < std::min(boxes.size(), goals.size()); ++index) {
        sum += squares_apart(board, boxes[index], goals[index]);
    }
    return sum;
}

int walks_to(const Board& board, const SearchNode& node, const Cells& boxes, int less) {
    return sum_over(
        boxes, [&](Cell box) { return squares_apart(board, box, node.position.player) - less; });
}

int walk_to_nearest(const Board& board, const SearchNode& node, const Cells& boxes) {
    const auto distance = [&](Cell box) { return squares_apart(board, box, node.position.player); };
    return boxes.empty() ? 0 : distance(std::ranges::min(boxes, {}, distance));
}

Cells loose_boxes(const Board& board, const SearchNode& node) {
    return without(node.position.boxes, board.floor_goals());
}

Cells empty_goals(const Board& board, const SearchNode& node) {
    return without(board.floor_goals(), node.position.boxes);
}

bool pairs_add_up_to(double rest, const Board& board, const Cells& boxes, const Cells& goals,
                     bool takes_nearest) {
    if (boxes.empty() || goals.empty() || rest < 0) {
        return rest == 0;
    }
    for (const Cell box : takes_nearest ? boxes : Cells{boxes[0]}) {
        const auto distance = [&](Cell goal) { return squares_apart(board, box, goal); };
        const int least = distance(std::ranges::min(goals, {}, distance));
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

using OnBoard = const Board&;
using OfNode = const SearchNode&;

constexpr auto usual_false_heuristics = std::to_array<FalseHeuristic>({
    {"h-nearest-free-goal",
     [](OnBoard board, OfNode node) {
         return nearest_free_goals(board, node.position.boxes, board.floor_goals());
     }},
    {"h-nearest-free-goal",
     [](OnBoard board, OfNode node) {
         return nearest_free_goals(board, node.listed_boxes, board.floor_goals());
     }},
    {"h-nearest-free-goal",
     [](OnBoard board, OfNode node) {
         return nearest_free_goals(board, loose_boxes(board, node), empty_goals(board, node));
     }},
    {"h-nearest-free-goal",
     [](OnBoard board, OfNode node) {
         return nearest_free_goals(board, board.floor_goals(), node.position.boxes);
     }},
    {"h-nearest-free-goal",
     [](OnBoard board, OfNode node) {
         return nearest_pairs(board, node.position.boxes, board.floor_goals());
     }},
    {"h-pairs-in-order",
     [](OnBoard board, OfNode node) {
         return pairs_in_order(board, node.position.boxes, board.floor_goals());
     }},
    {"h-pairs-in-order",
     [](OnBoard board, OfNode node) {
         return pairs_in_order(board, node.listed_boxes, board.floor_goals());
     }},
    {"h-pairs-in-order",
     [](OnBoard board, OfNode node) {
         return pairs_in_order(board, loose_boxes(board, node), empty_goals(board, node));
     }},
    {"h-all-pairs",
     [](OnBoard board, OfNode node) {
         return sum_over(node.position.boxes, [&](Cell box) {
             return sum_over(board.floor_goals(),
                             [&](Cell goal) { return squares_apart(board, box, goal); });
         });
     }},
    {"h-all-pairs",
     [](OnBoard board, OfNode node) {
         return sum_over(loose_boxes(board, node), [&](Cell box) {
             return sum_over(empty_goals(board, node),
                             [&](Cell goal) { return squares_apart(board, box, goal); });
         });
     }},
    {"h-counts-walks",
     [](OnBoard board, OfNode node) {
         return nearest_goals(board, node) + walk_to_nearest(board, node, node.position.boxes);
     }},
    {"h-counts-walks",
     [](OnBoard board, OfNode node) {
         return nearest_goals(board, node) + walk_to_nearest(board, node, loose_boxes(board, node));
     }},
    {"h-counts-walks",
     [](OnBoard board, OfNode node) {
         return nearest_goals(board, node) + walks_to(board, node, node.position.boxes, 0);
     }},
    {"h-counts-walks",
     [](OnBoard board, OfNode node) {
         return nearest_goals(board, node) + walks_to(board, node, node.position.boxes, 1);
     }},
    {"h-counts-walks",
     [](OnBoard board, OfNode node) {
         return nearest_goals(board, node) + walks_to(board, node, loose_boxes(board, node), 0);
     }},
    {"h-scaled", [](OnBoard board, OfNode node) { return 2 * nearest_goals(board, node); }},
    {"h-scaled", [](OnBoard board, OfNode node) { return 3 * nearest_goals(board, node); }},
    {"h-scaled", [](OnBoard board, OfNode node) { return 10 * nearest_goals(board, node); }},
    {"h-scaled",
     [](OnBoard board, OfNode node) {
         return sum_over(node.position.boxes, [&](Cell box) {
             return distance_to_nearest_goal(board, box) * distance_to_nearest_goal(board, box);
         });
     }},
});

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

int distance_to_nearest_goal(const Board& board, Cell box) {
    const auto distance = [&](Cell goal) { return squares_apart(board, box, goal); };
    return board.floor_goals().empty()
               ? 0
               : distance(std::ranges::min(board.floor_goals(), {}, distance));
}

}  // namespace sokoscope
