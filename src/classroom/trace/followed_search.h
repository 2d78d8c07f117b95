#pragma once

#include <climits>
#include <cstdint>
#include <vector>

#include "classroom/trace/trace.h"
#include "search/options.h"

namespace sokoscope {

// A place in Trace::lines.
using LineIndex = std::uint32_t;
inline constexpr LineIndex no_line = UINT32_MAX;

// What a search that prunes nothing would know after expanding the states of a trace, in its order.
// It refers to the trace.
class FollowedSearch {
public:
    struct Known {
        // By the cheapest edge so far from a state that was expanded, and by the first.
        int g = INT_MAX;
        int first_g = INT_MAX;
        LineIndex cheapest_from = no_line;
        LineIndex first_from = no_line;
        LineIndex last_from = no_line;
        // The latest expansion so far.
        LineIndex expanded_at = no_line;
        int expanded_g = INT_MAX;
        // In the whole trace.
        LineIndex first_line = no_line;
        LineIndex last_line = no_line;

        bool is_generated() const { return g != INT_MAX; }
        bool is_expanded() const { return expanded_at != no_line; }
        bool comes_after(LineIndex line) const { return last_line != no_line && last_line > line; }
    };

    FollowedSearch(Trace& trace, const SearchOptions& options);

    Trace& trace() const { return trace_; }
    const SearchOptions& options() const { return options_; }
    const Known& operator[](StateId state) const { return known_[state]; }
    std::size_t size() const { return known_.size(); }

    // How many lines have been expanded.
    LineIndex place() const { return static_cast<LineIndex>(parents_.size()); }
    // Expands the next line. Returns the states that it reached first, or more cheaply.
    const std::vector<StateId>& expand();

    // BFS counts edges, whatever they cost. A board is taken to have come the cheapest way known.
    int g_of(LineIndex line) const;
    // The cheapest solved state so far.
    std::optional<StateId> goal() const { return goal_; }

    StateSpace::Edge edge_between(LineIndex from, StateId to) const;
    // To a line that has been expanded or is next, and to a state by its cheapest edge.
    Route route_to_line(LineIndex line) const;
    Route route_to_state(StateId state) const;

private:
    bool counts_edges() const { return options_.algorithm == Algorithm::bfs; }
    Route extended(Route route, LineIndex from, StateId to) const;

    Trace& trace_;
    SearchOptions options_;
    std::vector<Known> known_;
    std::vector<LineIndex> parents_;  // By line: where its cheapest edge came from.
    std::vector<int> gs_;
    std::vector<StateId> reached_;
    std::optional<StateId> goal_;
};

}  // namespace sokoscope
