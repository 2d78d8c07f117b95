#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "core/level.h"
#include "core/plain.h"
#include "graph/state_graph.h"
#include "model/trace_source.h"
#include "search/options.h"

namespace sokoscope {

inline constexpr std::size_t most_plotted_states = 500'000;

// How one heuristic does on a level.
struct HeuristicProfile {
    // h against the true distance, for the states that can still be won. h is admissible if it is
    // never the larger.
    struct Dot {
        int distance = 0;
        double h = 0;
        std::uint32_t states = 0;
    };
    // How far h falls along an edge, against what the edge costs. h is consistent if the fall is
    // never the larger.
    struct Fall {
        int cost = 1;
        double fall = 0;
        std::uint32_t edges = 0;
    };
    struct Edge {
        Position before;
        Position after;
        double h_before = 0;
        double h_after = 0;
        int cost = 1;
    };

    std::vector<Dot> dots;         // Sorted by distance, and then by h.
    std::vector<Fall> falls;       // Sorted by cost, and then by fall.
    std::optional<Edge> steepest;  // The first edge on which h falls most for its cost.
};

struct HeuristicPlot {
    bool is_too_large = true;
    std::vector<HeuristicProfile> ours;  // By HeuristicKind.
    HeuristicProfile of_trace;           // From its lines that have an h.
};

// A question for answer(), in graph/state_graph.h.
struct PlotHeuristics {
    static constexpr RuleSet rules = RuleSet::all();
    static constexpr GraphBudget budget{most_plotted_states};

    Level level;
    Metric metric = Metric::moves;
    std::optional<TraceSource> trace;

    StateSpace space() const { return {level, metric}; }
    HeuristicPlot read(const StateGraph& graph, const std::stop_token& stop) const;
    bool operator==(const PlotHeuristics&) const = default;
};

struct PlotSummary {
    std::uint64_t states = 0;
    std::uint64_t overestimated = 0;
    double share = 0;  // The sum of h, divided by the sum of the distances.
    std::uint64_t edges = 0;
    std::uint64_t inconsistent = 0;  // The edges on which h falls by more than they cost.
};

// Sums up the profile, with each h multiplied by the weight.
PlotSummary summary_of(const HeuristicProfile& profile, double weight = 1);

// Whether a value of h is above a bound by more than an error of rounding.
constexpr bool exceeds(double h, double bound) {
    return h > bound + 1e-9;
}

}  // namespace sokoscope
