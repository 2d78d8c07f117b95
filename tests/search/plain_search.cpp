#include "search/plain_search.h"

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <map>
#include <numeric>
#include <tuple>
#include <utility>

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

using PlainKey = std::tuple<Cell, std::vector<Cell>, std::vector<BoxWeight>>;

PlainKey plain_key(const Board& board, Metric metric, const Position& position) {
    return {metric != Metric::pushes ? position.player
                                     : std::ranges::min(player_region(board, position)),
            position.boxes, position.weights};
}

// Each candidate is kept only if a forward step leads back from it.
std::vector<PlainEdge> plain_pulls(const Board& board, const SearchOptions& options,
                                   const Position& position) {
    std::vector<PlainEdge> edges;
    const auto add = [&](Cell player, Direction direction, bool pulls) {
        const Cell behind = board.neighbour(player, opposite(direction));
        Position before{board.neighbour(player, direction), position.boxes, position.weights};
        if (!board.is_floor(before.player) || position.has_box(before.player) ||
            (pulls && !position.has_box(behind))) {
            return;
        }
        if (pulls) {
            before.move_box(behind, player);
        }
        if (Position again = before;
            take_step(board, again, opposite(direction)) != Step::blocked &&
            again.boxes == position.boxes) {
            edges.push_back({before, pulls ? std::optional(player) : std::nullopt,
                             1 + (pulls ? position.weight_at(behind) : 0)});
        }
    };
    const std::vector<Cell> region = player_region(board, position);
    for (const Cell box :
         options.metric == Metric::pushes ? position.boxes : std::vector<Cell>{0}) {
        for (const Direction direction : options.order) {
            if (box == 0) {
                add(position.player, direction, false);
                add(position.player, direction, true);
            } else if (std::ranges::count(region, board.neighbour(box, direction)) == 1) {
                add(board.neighbour(box, direction), direction, true);
            }
        }
    }
    return edges;
}

// Tries every placing of the boxes that could be solved. It stops early once it has over `most`.
void add_solved_layouts(const Level& level, Position layout, std::size_t most,
                        std::vector<Position>& layouts) {
    const Board& board = level.board;
    const auto left = std::ssize(level.start.boxes) - std::ssize(layout.boxes);
    if (boxes_on_goals(board, layout) + left < board.boxes_to_place() || layouts.size() > most) {
        return;
    }
    if (left == 0) {
        layout.weights = level.start.weights;
        std::ranges::sort(layout.weights);
        do {
            layouts.push_back(layout);
        } while (std::ranges::next_permutation(layout.weights).found);
        return;
    }
    for (const Cell cell : board.floor_cells()) {
        if (layout.boxes.empty() || cell > layout.boxes.back()) {
            Position more = layout;
            more.boxes.push_back(cell);
            add_solved_layouts(level, more, most, layouts);
        }
    }
}

bool plain_can_be_pushed_to(const Level& level, Cell cell) {
    const std::vector<int> pulls = pulls_from(level.board, cell);
    return std::ranges::any_of(level.start.boxes, [&](Cell box) { return pulls[box] < far_away; });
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
    Level counted = level;
    counted.start.weights.resize(options.metric == Metric::cost ? level.start.weights.size() : 0);
    SearchOptions one_wave = options;
    one_wave.algorithm = has_rounds(options.algorithm) ? Algorithm::bfs : options.algorithm;
    const bool needs_rounds = has_rounds(options.algorithm) && !is_solved(level.board, level.start);
    if (needs_rounds && deepens(options.algorithm)) {
        deepen(counted, options, most_expansions);
    } else if (!needs_rounds || !search_both_ways(counted, options, most_expansions)) {
        search_once(counted, one_wave, most_expansions);
    }
    counters.visited = nodes.size();
    counters.frontier = frontier.size();
}

StateId PlainSearch::add_node(const Position& position, std::optional<StateId> parent, int cost) {
    nodes.push_back({position, parent.value_or(0), parent ? nodes[*parent].depth + 1 : 0,
                     parent ? nodes[*parent].g + cost : 0});
    return static_cast<StateId>(nodes.size() - 1);
}

void PlainSearch::deepen(const Level& level, const SearchOptions& options, std::uint64_t most) {
    const Board& board = level.board;
    DeadlockDetector rules(board, options.rules);
    const auto f = [&](const Position& position, int g) {
        const std::optional<int> h = options.algorithm == Algorithm::idastar
                                         ? plain_estimate(options.heuristic, board, position)
                                         : static_cast<int>(!is_solved(board, position));
        return h ? g + *h : INT32_MAX;
    };
    std::map<PlainKey, std::pair<int, int>> visits;  // The lowest g, and the bound at that time.
    int bound = f(level.start, 0);
    int next_bound = INT32_MAX;
    const auto is_repeat = [&](const Position& position, int g, StateId parent) {
        const PlainKey key = plain_key(board, options.metric, position);
        for (; options.keep_duplicates; parent = nodes[parent].parent) {
            const bool is_same = plain_key(board, options.metric, nodes[parent].position) == key;
            if (is_same || nodes[parent].depth == 0) {
                return is_same;
            }
        }
        return visits.contains(key) &&
               (visits[key].first < g || visits[key] == std::pair(g, bound));
    };
    const auto store = [&](const Position& position, std::optional<StateId> parent, int cost) {
        const StateId state = add_node(position, parent, cost);
        visits[plain_key(board, options.metric, position)] = {nodes[state].g, bound};
        goal = is_solved(board, position) ? std::optional(state) : std::nullopt;
        return state;
    };

    frontier = {store(level.start, std::nullopt, 0)};
    while (!goal && bound != INT32_MAX && counters.expanded < most) {
        const StateId state = frontier.front();
        frontier.erase(frontier.begin());
        ++counters.expanded;
        counters.depth = nodes[state].depth;
        int stored = 0;
        for (const auto& [after, pushed_to, cost] :
             plain_edges(board, options, nodes[state].position)) {
            if (goal) {
                break;
            }
            ++counters.generated;
            const int g = nodes[state].g + cost;
            if (const auto rule = pushed_to ? rules.check_push(after, *pushed_to) : std::nullopt) {
                ++counters.pruned[index_of(*rule)];
            } else if (is_repeat(after, g, state)) {
                ++counters.duplicates;
            } else if (f(after, g) > bound) {
                next_bound = std::min(next_bound, f(after, g));
            } else {
                const StateId child = store(after, state, cost);
                frontier.insert(frontier.begin() + stored++, child);
            }
        }
        if (frontier.empty()) {
            bound = std::exchange(next_bound, INT32_MAX);
            frontier.resize(bound == INT32_MAX ? 0 : 1,
                            bound == INT32_MAX ? 0 : store(level.start, std::nullopt, 0));
        }
    }
}

// False if there are too many goals.
bool PlainSearch::search_both_ways(const Level& level, const SearchOptions& options,
                                   std::uint64_t most) {
    const Board& board = level.board;
    std::vector<Position> layouts;
    const std::size_t most_layouts = 200'000 / board.floor_cells().size();
    add_solved_layouts(level, {}, most_layouts, layouts);
    if (layouts.size() > most_layouts) {
        return false;
    }
    DeadlockDetector rules(board, options.rules);
    std::array<std::map<PlainKey, StateId>, 2> seen;
    std::array<std::deque<StateId>, 2> waves;
    const auto store = [&](int wave, const Position& at, std::optional<StateId> parent, int cost) {
        waves[wave].push_back(add_node(at, parent, cost));
        seen[wave][plain_key(board, options.metric, at)] = waves[wave].back();
    };
    store(0, level.start, std::nullopt, 0);
    for (Position& solved : layouts) {
        for (const Cell cell : board.floor_cells()) {
            solved.player = cell;
            if (!solved.has_box(cell) &&
                std::ranges::any_of(
                    plain_pulls(board, {}, solved),
                    [](const PlainEdge& pull) { return pull.pushed_to.has_value(); }) &&
                !seen[1].contains(plain_key(board, options.metric, solved))) {
                store(1, solved, std::nullopt, 0);
            }
        }
    }
    int wave = 1;
    for (std::size_t left = 0; !goal; --left) {
        if (left == 0 && (waves[0].empty() || waves[1].empty())) {
            break;
        }
        wave = left > 0 ? wave : static_cast<int>(waves[1].size() < waves[0].size());
        left = left > 0 ? left : waves[wave].size();
        if (counters.expanded == most) {
            break;
        }
        const StateId state = waves[wave].front();
        waves[wave].pop_front();
        ++counters.expanded;
        counters.depth = nodes[state].depth;
        for (const auto& [after, moved_to, cost] :
             (wave == 0 ? plain_edges : plain_pulls)(board, options, nodes[state].position)) {
            ++counters.generated;
            const PlainKey key = plain_key(board, options.metric, after);
            const auto rule =
                wave == 0 && moved_to ? rules.check_push(after, *moved_to) : std::nullopt;
            if (rule || (wave == 1 && moved_to && rules.rules().contains(Rule::squares) &&
                         !plain_can_be_pushed_to(level, *moved_to))) {
                ++counters.pruned[index_of(rule.value_or(Rule::squares))];
            } else if (seen[1 - wave].contains(key)) {
                ++counters.duplicates;
                for (goal = wave == 1 ? state : seen[1][key]; nodes[*goal].depth > 0;) {
                    goal = nodes[*goal].parent;
                }
                break;
            } else if (seen[wave].contains(key) && !options.keep_duplicates) {
                ++counters.duplicates;
            } else {
                store(wave, after, state, cost);
            }
        }
    }
    frontier.assign(waves[wave].begin(), waves[wave].end());
    frontier.insert(frontier.end(), waves[1 - wave].begin(), waves[1 - wave].end());
    return true;
}

void PlainSearch::search_once(const Level& level, const SearchOptions& options,
                              std::uint64_t most) {
    const Board& board = level.board;
    const bool minds_g =
        options.algorithm == Algorithm::astar || options.algorithm == Algorithm::ucs;
    DeadlockDetector rules(board, options.rules);
    std::map<PlainKey, StateId> seen;
    const auto key_of = [&](const Position& at) { return plain_key(board, options.metric, at); };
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

    frontier = {store(level.start, 0, 0, 0)};
    while (!goal && !frontier.empty() && counters.expanded < most) {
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
}

}  // namespace sokoscope::test
