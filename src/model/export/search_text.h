#pragma once

#include <cstddef>
#include <string>

#include "model/compare/race.h"
#include "model/watch/watch.h"

namespace sokoscope {

// A header, and then the counters at up to `most_rows` expansions. Those are evenly spaced from 0,
// and the last is the current one.
std::string counters_csv(Watch& watch, std::size_t most_rows = 201);

// The states at each depth, with a header.
std::string layers_csv(const Record& search);

// A row for each search of the race, as it stands.
std::string race_csv(const Race& race);

// The first states of the search tree for Graphviz, each with its board. The frontier is dashed,
// and the path to the goal is bold.
std::string tree_dot(const Record& search, std::size_t most_states);

}  // namespace sokoscope
