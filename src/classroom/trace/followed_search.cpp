#include "classroom/trace/followed_search.h"

#include <algorithm>
#include <utility>

#include "core/replay.h"
#include "core/walk.h"

namespace sokoscope {

FollowedSearch::FollowedSearch(Trace& trace, const SearchOptions& options)
    : trace_(trace), options_(options), known_(trace.states.size()) {
    known_[0].g = known_[0].first_g = 0;
    for (LineIndex line = 0; line < trace.lines.size(); ++line) {
        if (const StateId state = trace.lines[line].state; state != no_such_state) {
            known_[state].first_line = std::min(known_[state].first_line, line);
            known_[state].last_line = line;
        }
    }
}

int FollowedSearch::g_of(LineIndex line) const {
    if (line < place()) {
        return gs_[line];
    }
    const TraceLine& printed = trace_.lines[line];
    if (trace_.of_boards && printed.state != no_such_state) {
        return known_[printed.state].g;
    }
    const int g = counts_edges() ? printed.depth : printed.cost;
    // A path that is read off parents is too short while one of them waits to be reopened.
    if (options_.algorithm == Algorithm::astar && printed.state != no_such_state &&
        known_[printed.state].is_generated()) {
        return std::max(g, known_[printed.state].g);
    }
    return g;
}

const std::vector<StateId>& FollowedSearch::expand() {
    const LineIndex line = place();
    const StateId state = trace_.lines[line].state;
    const int g = gs_.emplace_back(g_of(line));
    parents_.push_back(state == no_such_state ? no_line : known_[state].cheapest_from);
    reached_.clear();
    if (state == no_such_state || g == INT_MAX) {
        return reached_;
    }
    known_[state].expanded_at = line;
    known_[state].expanded_g = g;
    const std::vector<StateSpace::Edge>& edges = trace_.states.edges_from(state);
    known_.resize(trace_.states.size());
    for (const StateSpace::Edge& edge : edges) {
        Known& next = known_[edge.to];
        const int next_g = g + (counts_edges() ? 1 : edge.cost);
        next.last_from = line;
        if (!next.is_generated()) {
            next.first_g = next_g;
            next.first_from = line;
        }
        if (next_g < next.g) {
            next.g = next_g;
            next.cheapest_from = line;
            reached_.push_back(edge.to);
        }
        if (trace_.states.is_solved(edge.to) && (!goal_ || next.g < known_[*goal_].g)) {
            goal_ = edge.to;
        }
    }
    return reached_;
}

StateSpace::Edge FollowedSearch::edge_between(LineIndex from, StateId to) const {
    return *std::ranges::find(trace_.states.edges_from(trace_.lines[from].state), to,
                              &StateSpace::Edge::to);
}

Route FollowedSearch::extended(Route route, LineIndex from, StateId to) const {
    const StateSpace::Edge edge = edge_between(from, to);
    if (trace_.states.metric() == Metric::pushes) {
        const Level& level = trace_.states.level();
        const auto stand =
            static_cast<Cell>(*edge.pushed_to - 2 * level.board.offset(edge.direction));
        const Route walk = walk_to(level.board, replay(level, route).end, stand).value();
        route.insert(route.end(), walk.begin(), walk.end());
    }
    route.push_back(edge.direction);
    return route;
}

Route FollowedSearch::route_to_line(LineIndex line) const {
    Route route;
    for (const char letter : trace_.lines[line].moves) {
        if (const std::optional<Direction> direction = direction_of(letter)) {
            route.push_back(*direction);
        }
    }
    if (!trace_.of_boards || trace_.lines[line].state == no_such_state) {
        return route;
    }
    std::vector<LineIndex> chain{line};
    for (LineIndex at = line < place() ? parents_[line]
                                       : known_[trace_.lines[line].state].cheapest_from;
         at != no_line; at = parents_[at]) {
        chain.push_back(at);
    }
    for (std::size_t link = chain.size() - 1; link > 0; --link) {
        route = extended(std::move(route), chain[link], trace_.lines[chain[link - 1]].state);
    }
    return route;
}

Route FollowedSearch::route_to_state(StateId state) const {
    const LineIndex from = known_[state].cheapest_from;
    return from == no_line ? Route() : extended(route_to_line(from), from, state);
}

}  // namespace sokoscope
