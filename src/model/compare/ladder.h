#pragma once

#include <vector>

#include "search/options.h"

namespace sokoscope {

// The same search six times: with no rule, and then with one more on each rung.
std::vector<SearchOptions> rule_ladder(SearchOptions options);

}  // namespace sokoscope
