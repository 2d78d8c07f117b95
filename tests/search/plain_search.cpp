#include "search/plain_search.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <numeric>
#include <tuple>

#include "core/walk.h"
#include "deadlock/detector.h"

namespace sokoscope::test {
namespace {

constexpr int far_away = 1'000'000;

std::vector<int> pulls_from(const Board& board, Cell goal) {
    std::vector<int> pulls(board.cell_count(), far_away);
    pulls[goal] = 0;
    for (std::vector<Cell> queue{goal}; !queue.empty(); queue.erase(queue.begin())) {
        for (const Direction direction : all_directions) {
            const Cell to = board.neighbour(queue[0], direction);
            if (board.is_floor(to) && board.is_floor(board.neighbour(to, direction)) &&
                pulls[to] == far_away) {
                pulls[to] = pulls[queue[0]] + 1;
                queue.push_back(to);
            }
        }
    }
    return pulls;
}

struct PlainEdge {
    Position after;
    std::optional<Cell> pushed_to;
    int cost = 1;
};

std::vector<PlainEdge> plain_edges(const Board& board, const SearchOptions& options,
                                   const Position& position) {
    std::vector<PlainEdge> edges;
    const auto add = [&](Cell player, Direction direction) {
        Position after{player, position.boxes, position.weights};
        const Step step = take_step(board, after, direction);
        if (step == Step::walk) {
            edges.push_back({after});
        } else if (step == Step::push) {
            edges.push_back({after, board.neighbour(after.player, direction),
                             1 + position.weight_at(after.player)});
        }
    };
    if (options.metric != Metric::pushes) {
        for (const Direction direction : options.order) {
            add(position.player, direction);
        }
        return edges;
    }
    const std::vector<Cell> region = player_region(board, position);
    for (const Cell box : position.boxes) {
        for (const Direction direction : options.order) {
            const Cell behind = board.neighbour(box, opposite(direction));
            if (std::ranges::count(region, behind) == 1) {
                add(behind, direction);
            }
        }
    }
    return edges;
}

// New states join at the back for a queue, at the front for a stack, and by their keys otherwise.
void join_frontier(PlainSearch& search, const SearchOptions& options,
                   const std::vector<StateId>& states) {
    const Algorithm algorithm = options.algorithm;
    std::vector<StateId>& frontier = search.frontier;
    frontier.insert(algorithm == Algorithm::dfs ? frontier.begin() : frontier.end(), states.begin(),
                    states.end());
    if (algorithm != Algorithm::bfs && algorithm != Algorithm::dfs) {
        std::ranges::sort(frontier, {}, [&](StateId state) {
            const PlainSearch::Node& node = search.nodes[state];
            const double weight = node.estimate == far_away ? 1 : options.h_weight;
            const double key =
                algorithm == Algorithm::greedy ? node.estimate : node.g + weight * node.estimate;
            return std::tuple(key, node.estimate, state);
        });
    }
}

int plain_sum_of_boxes(HeuristicKind kind, const Board& board, const Position& position) {
    std::vector<int> shares;
    for (const Cell box : position.boxes) {
        int nearest = board.floor_goals().empty() ? 0 : far_away;
        for (const Cell goal : board.floor_goals()) {
            nearest = std::min(nearest, std::abs(board.x_of(box) - board.x_of(goal)) +
                                            std::abs(board.y_of(box) - board.y_of(goal)));
        }
        const int pushes = kind == HeuristicKind::manhattan ? nearest : board.is_goal(box) ? 0 : 1;
        shares.push_back(pushes * (1 + position.weight_at(box)));
    }
    std::ranges::sort(shares);
    shares.resize(board.boxes_to_place());
    return std::accumulate(shares.begin(), shares.end(), 0);
}

}  // namespace

std::optional<int> plain_estimate(HeuristicKind kind, const Board& board,
                                  const Position& position) {
    if (kind != HeuristicKind::matching) {
        return kind == HeuristicKind::none ? 0 : plain_sum_of_boxes(kind, board, position);
    }
    std::vector<std::vector<int>> pulls;
    for (const Cell goal : board.floor_goals()) {
        pulls.push_back(pulls_from(board, goal));
    }
    std::vector<std::size_t> box_of(std::max(pulls.size(), position.boxes.size()));
    std::iota(box_of.begin(), box_of.end(), 0);
    int best = far_away;
    do {
        int cost = 0;
        int pairs = 0;
        for (std::size_t goal = 0; goal < pulls.size(); ++goal) {
            if (box_of[goal] < position.boxes.size()) {
                const Cell box = position.boxes[box_of[goal]];
                cost += pulls[goal][box] * (1 + position.weight_at(box));
                ++pairs;
            }
        }
        best = pairs == board.boxes_to_place() ? std::min(best, cost) : best;
    } while (std::ranges::next_permutation(box_of).found);
    return best == far_away ? std::nullopt : std::optional(best);
}

PlainSearch::PlainSearch(const Level& level, const SearchOptions& options,
                         std::uint64_t most_expansions) {
    const Board& board = level.board;
    const bool minds_g =
        options.algorithm == Algorithm::astar || options.algorithm == Algorithm::ucs;
    DeadlockDetector rules(board, options.rules);
    std::map<std::tuple<Cell, std::vector<Cell>, std::vector<BoxWeight>>, StateId> seen;
    const auto key_of = [&](const Position& position) {
        return std::tuple(options.metric != Metric::pushes
                              ? position.player
                              : std::ranges::min(player_region(board, position)),
                          position.boxes, position.weights);
    };
    const auto store = [&](const Position& position, StateId parent, int depth, int g) {
        seen[key_of(position)] = nodes.size();
        const int h = uses_heuristic(options.algorithm)
                          ? plain_estimate(options.heuristic, board, position).value_or(far_away)
                          : 0;
        nodes.push_back({position, parent, depth, g, h});
        if ((!minds_g || depth == 0) && is_solved(board, position)) {
            goal = nodes.size() - 1;
        }
        return static_cast<StateId>(nodes.size() - 1);
    };

    Position start = level.start;
    start.weights.resize(options.metric == Metric::cost ? start.weights.size() : 0);
    frontier = {store(start, 0, 0, 0)};
    while (!goal && !frontier.empty() && counters.expanded < most_expansions) {
        const StateId state = frontier.front();
        frontier.erase(frontier.begin());
        ++counters.expanded;
        counters.depth = nodes[state].depth;
        std::vector<StateId> stored;
        for (const auto& [after, pushed_to, cost] :
             plain_edges(board, options, nodes[state].position)) {
            if (goal) {
                break;
            }
            ++counters.generated;
            const int g = nodes[state].g + cost;
            const auto known = seen.find(key_of(after));
            if (const auto rule = pushed_to ? rules.check_push(after, *pushed_to) : std::nullopt) {
                ++counters.pruned[index_of(*rule)];
            } else if (known == seen.end() || options.keep_duplicates) {
                stored.push_back(store(after, state, counters.depth + 1, g));
            } else {
                ++counters.duplicates;
                if (Node& node = nodes[known->second];
                    minds_g && node.g > g && std::ranges::count(frontier, known->second) == 1) {
                    node.g = g;
                    node.depth = counters.depth + 1;
                    node.parent = state;
                    ++shorter_paths;
                }
            }
        }
        join_frontier(*this, options, stored);
        if (minds_g && !frontier.empty() && is_solved(board, nodes[frontier[0]].position)) {
            goal = frontier[0];
        }
    }
    counters.visited = nodes.size();
    counters.frontier = frontier.size();
}

}  // namespace sokoscope::test
