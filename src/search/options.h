#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "core/direction.h"
#include "core/metric.h"
#include "deadlock/rule.h"

namespace sokoscope {

// The four differ in which state of the frontier they expand next.
enum class Algorithm : std::uint8_t { bfs, dfs, greedy, astar };

inline constexpr std::array all_algorithms{Algorithm::bfs, Algorithm::dfs, Algorithm::greedy,
                                           Algorithm::astar};

// Whether the first solution found is a shortest one.
constexpr bool finds_shortest(Algorithm algorithm) {
    return algorithm == Algorithm::bfs || algorithm == Algorithm::astar;
}

// Round and round.
constexpr Algorithm next_after(Algorithm algorithm) {
    return all_algorithms[(static_cast<std::size_t>(algorithm) + 1) % all_algorithms.size()];
}

constexpr bool uses_estimate(Algorithm algorithm) {
    return algorithm == Algorithm::greedy || algorithm == Algorithm::astar;
}

// The order in which successors are made: each direction once.
using DirectionOrder = std::array<Direction, 4>;

struct SearchOptions {
    Algorithm algorithm = Algorithm::bfs;
    Metric metric = Metric::moves;
    RuleSet rules{Rule::corners, Rule::squares};
    DirectionOrder order = all_directions;
    bool keep_duplicates = false;

    bool operator==(const SearchOptions&) const = default;
};

// Names as on the command line ("astar", "udlr"), and their reverses.
std::string_view name_of(Algorithm algorithm);
std::string name_of(const DirectionOrder& order);
std::optional<Algorithm> parse_algorithm(std::string_view text);
std::optional<Metric> parse_metric(std::string_view text);
std::optional<DirectionOrder> parse_order(std::string_view text);

// As on the screen: "A*".
std::string_view title_of(Algorithm algorithm);

}  // namespace sokoscope
