#pragma once

#include <vector>

#include "search/options.h"

namespace sokoscope {

// The same search six times. The first has no rule, and each of the others has one rule more.
std::vector<SearchOptions> rule_ladder(SearchOptions options);

}  // namespace sokoscope
