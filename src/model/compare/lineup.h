#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "search/options.h"

namespace sokoscope {

// Who takes part in a race. The strong solver has the last lane.
struct Lineup {
    std::vector<SearchOptions> searches;
    bool has_solver = false;

    std::size_t size() const { return searches.size() + (has_solver ? 1 : 0); }
    bool operator==(const Lineup&) const = default;
};

// "From BFS to the solver": each entrant adds one idea of the lessons.
Lineup from_bfs_to_solver(DirectionOrder order);

// The same search six times. The first has no rule, and each of the others has one rule more.
std::vector<SearchOptions> rule_ladder(SearchOptions options);

// The same search with each algorithm, each heuristic or each kind of edge.
// UCS is left out unless the metric is cost, since it would only be BFS again.
std::vector<SearchOptions> every_algorithm(SearchOptions options);
// Those that find a shortest solution, with the ones that deepen or search from both ends.
std::vector<SearchOptions> every_shortest_search(SearchOptions options);
std::vector<SearchOptions> every_heuristic(SearchOptions options);
std::vector<SearchOptions> both_metrics(SearchOptions options);

// As on the command line: "bfs:moves:none/astar:pushes:all:manhattan:1.5:keep-duplicates". A slash
// separates the entrants. They all have the same order of successors. The strong solver is "auto".
std::string name_of_lineup(const Lineup& lineup);
std::optional<Lineup> parse_lineup(std::string_view text);

// A short name that says how one entrant differs from the others: "A*", "+ squares".
std::string entrant_label(const Lineup& lineup, std::size_t index);

// All of it: "BFS by moves, corners + squares".
std::string entrant_description(const SearchOptions& options);

}  // namespace sokoscope
