#include "classroom/trace/true_distances.h"

#include <climits>
#include <queue>
#include <utility>

#include "deadlock/detector.h"

namespace sokoscope {

std::optional<TrueDistances> TrueDistances::of(const Level& level, Metric metric,
                                               std::size_t most_states,
                                               const std::function<bool()>& should_stop) {
    // The edges into a state form a list.
    struct EdgeIn {
        StateId from;
        int cost;
        std::uint32_t next;
    };
    constexpr std::uint32_t no_edge = UINT32_MAX;
    TrueDistances result(level, metric);
    StateSpace& states = result.states_;
    DeadlockDetector detector(level.board);
    std::vector<EdgeIn> edges;
    std::vector<std::uint32_t> first_edge{no_edge};
    std::vector<bool> lost{false};
    using Waiting = std::pair<int, StateId>;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting;

    for (StateId state = 0; state < states.size(); ++state) {
        if (states.size() > most_states || (state % 256 == 0 && should_stop())) {
            return std::nullopt;
        }
        if (states.is_solved(state)) {
            waiting.emplace(0, state);
        } else if (!lost[state]) {
            for (const StateSpace::Edge& edge : states.edges_from(state)) {
                if (edge.to == lost.size()) {
                    lost.push_back(edge.pushed_to &&
                                   detector.check_push(states.position(edge.to), *edge.pushed_to));
                    first_edge.push_back(no_edge);
                }
                edges.push_back(
                    {state, edge.cost, std::exchange(first_edge[edge.to], edges.size())});
            }
        }
    }

    // Dijkstra's algorithm, backwards from every win.
    result.distances_.assign(states.size(), INT_MAX);
    while (!waiting.empty()) {
        const auto [distance, state] = waiting.top();
        waiting.pop();
        if (result.distances_[state] == INT_MAX) {
            result.distances_[state] = distance;
            for (std::uint32_t at = first_edge[state]; at != no_edge; at = edges[at].next) {
                if (result.distances_[edges[at].from] == INT_MAX) {
                    waiting.emplace(distance + edges[at].cost, edges[at].from);
                }
            }
        }
    }
    return result;
}

std::optional<int> TrueDistances::from(StateId state) const {
    return distances_[state] == INT_MAX ? std::nullopt : std::optional(distances_[state]);
}

std::optional<int> TrueDistances::from(const Position& position) {
    const std::optional<StateId> state = states_.find(position);
    return state ? from(*state) : std::nullopt;
}

}  // namespace sokoscope
