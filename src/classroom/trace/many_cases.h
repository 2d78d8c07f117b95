#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "classroom/trace/trace.h"

namespace sokoscope {

// Splits the output of one run over many levels into a trace for each, from the first. They are
// parted by lines such as "Case 2", or else each begins with its level's start. Empty unless the
// text has more than one.
std::vector<TraceText> split_into_cases(std::string_view text, std::span<const Level> levels,
                                        const Assignment& assignment);

}  // namespace sokoscope
