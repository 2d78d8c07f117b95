#pragma once

#include <optional>
#include <string>

#include "graph/state_space.h"
#include "search/options.h"

namespace sokoscope {

// The search that the students were asked to write. Their order of successors, their tie-breaks and
// their deadlock rules are free, as long as the rules are sound.
struct Assignment {
    Algorithm algorithm = Algorithm::bfs;
    Metric metric = Metric::moves;
    std::optional<HeuristicKind> heuristic;  // If the task names one.
    double h_weight = 1;
    bool keep_duplicates = false;
    EdgeCosts costs;
    std::string keys;  // Other letters for up, down, left and right.
    // IDS is UCS, and IDA* is A*, with depth-first searches under a growing limit in place of the
    // heap.
    bool deepens = false;

    bool operator==(const Assignment&) const = default;

    bool uses_h() const { return uses_heuristic(algorithm); }
    bool minds_costs() const {
        return algorithm == Algorithm::ucs || algorithm == Algorithm::astar;
    }
    // The costs by which its solution is measured.
    EdgeCosts real_costs() const { return minds_costs() ? costs : EdgeCosts{}; }
    bool finds_shortest() const {
        return sokoscope::finds_shortest(
            {.algorithm = algorithm, .metric = metric, .h_weight = h_weight});
    }
    bool needs_admissible_h() const { return uses_h() && finds_shortest(); }
};

// With no heuristic named.
Assignment assignment_of(const SearchOptions& options);

// "A* by moves".
std::string title_of(const Assignment& assignment);

}  // namespace sokoscope
