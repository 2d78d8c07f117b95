#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "core/direction.h"
#include "core/metric.h"
#include "deadlock/rule.h"
#include "graph/move.h"
#include "search/algorithm.h"
#include "search/heuristic.h"

namespace sokoscope {

struct SearchOptions {
    Algorithm algorithm = Algorithm::bfs;
    Metric metric = Metric::moves;
    RuleSet rules{Rule::corners, Rule::squares};
    DirectionOrder order = all_directions;
    bool keep_duplicates = false;
    HeuristicKind heuristic = HeuristicKind::matching;
    double h_weight = 1;  // A* orders by g + h_weight * h. It has at most two decimals.

    bool operator==(const SearchOptions&) const = default;
};

// Whether the first solution found is a shortest one.
inline bool finds_shortest(const SearchOptions& options) {
    const AlgorithmTraits& algorithm = traits_of(options.algorithm);
    return algorithm.finds_shortest &&
           (options.metric != Metric::cost || algorithm.keeps_shorter_paths || algorithm.deepens) &&
           (options.algorithm != Algorithm::astar || options.h_weight == 1);
}

inline bool uses_heuristic(Algorithm algorithm) {
    return traits_of(algorithm).uses_h;
}

inline bool deepens(Algorithm algorithm) {
    return traits_of(algorithm).deepens;
}

inline bool has_rounds(Algorithm algorithm) {
    return deepens(algorithm) || algorithm == Algorithm::bidirectional;
}

// The first one follows the last.
constexpr Algorithm next_after(Algorithm algorithm) {
    return all_algorithms[(static_cast<std::size_t>(algorithm) + 1) % all_algorithms.size()];
}

constexpr HeuristicKind next_after(HeuristicKind heuristic) {
    return all_heuristics[(static_cast<std::size_t>(heuristic) + 1) % all_heuristics.size()];
}

// These convert to and from the names of the command line, such as "astar" and "udlr".
std::string_view name_of(Algorithm algorithm);
std::string_view name_of(HeuristicKind heuristic);
std::string name_of(const DirectionOrder& order);
std::string algorithm_names(std::string_view separator);
std::optional<Algorithm> parse_algorithm(std::string_view text);
std::string heuristic_names(std::string_view separator);
std::optional<HeuristicKind> parse_heuristic(std::string_view text);
std::optional<double> parse_h_weight(std::string_view text);  // From 0 to 100.
std::optional<Metric> parse_metric(std::string_view text);
std::optional<DirectionOrder> parse_order(std::string_view text);

// As on the screen: "A*".
inline std::string_view title_of(Algorithm algorithm) {
    return traits_of(algorithm).title;
}
// "A* by moves". If h is not the usual one, it adds that: "A* by moves, h: 1.5 × manhattan".
std::string title_of(const SearchOptions& options);
// "1.5 × manhattan".
std::string title_of_h(const SearchOptions& options);

}  // namespace sokoscope
