#pragma once

#include <span>
#include <string>
#include <vector>

#include "search/options.h"

namespace sokoscope {

// The same search with each algorithm, or with each kind of edge. See also rule_ladder().
std::vector<SearchOptions> every_algorithm(SearchOptions options);
std::vector<SearchOptions> both_metrics(SearchOptions options);

// A short name that says how one entrant differs from the others: "A*", "+ squares".
std::string entrant_label(std::span<const SearchOptions> entrants, std::size_t index);

// All of it: "BFS by moves, corners + squares".
std::string entrant_description(const SearchOptions& options);

}  // namespace sokoscope
