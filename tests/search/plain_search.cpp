#include "search/plain_search.h"

#include <algorithm>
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
};

std::vector<PlainEdge> plain_edges(const Board& board, const SearchOptions& options,
                                   const Position& position) {
    std::vector<PlainEdge> edges;
    const auto add = [&](Cell player, Direction direction) {
        Position after{player, position.boxes};
        const Step step = take_step(board, after, direction);
        if (step == Step::walk) {
            edges.push_back({after});
        } else if (step == Step::push) {
            edges.push_back({after, board.neighbour(after.player, direction)});
        }
    };
    if (options.metric == Metric::moves) {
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
void join_frontier(PlainSearch& search, Algorithm algorithm, const std::vector<StateId>& states) {
    std::vector<StateId>& frontier = search.frontier;
    frontier.insert(algorithm == Algorithm::dfs ? frontier.begin() : frontier.end(), states.begin(),
                    states.end());
    if (uses_heuristic(algorithm)) {
        std::ranges::sort(frontier, {}, [&](StateId state) {
            const PlainSearch::Node& node = search.nodes[state];
            const int g = algorithm == Algorithm::astar ? node.depth : 0;
            return std::tuple(g + node.estimate, node.estimate, state);
        });
    }
}

}  // namespace

std::optional<int> plain_estimate(const Board& board, const Position& position) {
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
                cost += pulls[goal][position.boxes[box_of[goal]]];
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
    const bool is_astar = options.algorithm == Algorithm::astar;
    DeadlockDetector rules(board, options.rules);
    std::map<std::pair<Cell, std::vector<Cell>>, StateId> seen;
    const auto key_of = [&](const Position& position) {
        return std::pair(options.metric == Metric::moves
                             ? position.player
                             : std::ranges::min(player_region(board, position)),
                         position.boxes);
    };
    const auto store = [&](const Position& position, StateId parent, int depth) {
        seen[key_of(position)] = nodes.size();
        const int h = uses_heuristic(options.algorithm)
                          ? plain_estimate(board, position).value_or(far_away)
                          : 0;
        nodes.push_back({position, parent, depth, h});
        if ((!is_astar || depth == 0) && is_solved(board, position)) {
            goal = nodes.size() - 1;
        }
        return static_cast<StateId>(nodes.size() - 1);
    };

    frontier = {store(level.start, 0, 0)};
    while (!goal && !frontier.empty() && counters.expanded < most_expansions) {
        const StateId state = frontier.front();
        frontier.erase(frontier.begin());
        ++counters.expanded;
        counters.depth = nodes[state].depth;
        std::vector<StateId> stored;
        for (const auto& [after, pushed_to] : plain_edges(board, options, nodes[state].position)) {
            if (goal) {
                break;
            }
            ++counters.generated;
            const auto known = seen.find(key_of(after));
            if (const auto rule = pushed_to ? rules.check_push(after, *pushed_to) : std::nullopt) {
                ++counters.pruned[index_of(*rule)];
            } else if (known == seen.end() || options.keep_duplicates) {
                stored.push_back(store(after, state, counters.depth + 1));
            } else {
                ++counters.duplicates;
                if (Node& node = nodes[known->second];
                    is_astar && node.depth > counters.depth + 1) {
                    node.depth = counters.depth + 1;
                    node.parent = state;
                    ++shorter_paths;
                }
            }
        }
        join_frontier(*this, options.algorithm, stored);
        if (is_astar && !frontier.empty() && is_solved(board, nodes[frontier[0]].position)) {
            goal = frontier[0];
        }
    }
    counters.visited = nodes.size();
    counters.frontier = frontier.size();
}

}  // namespace sokoscope::test
