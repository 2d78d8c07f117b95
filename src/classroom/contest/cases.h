#pragma once

#include <vector>

#include "classroom/generate.h"

namespace sokoscope {

inline constexpr int least_contest_side = 5;

// One-box cases that find the usual bugs of contest programs. They have no wall around them. Of
// every ten, one for each slip of a small board changes its answer, one has the answer -1, and the
// last two have the size of the request. Its boxes and pushes play no part.
std::vector<Grid> contest_cases(const LevelRequest& request);

}  // namespace sokoscope
