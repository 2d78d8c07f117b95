#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/contest/one_box_search.h"
#include "limits/limits.h"

namespace sokoscope {

// A program's output: one number for each case, where -1 or "Impossible" gives no_length. A label
// such as "Case #3:" may stand in front. Throws FormatError.
std::vector<int> read_lengths(std::string_view text, const std::string& file);

// The search that comes closest to a contestant's numbers.
struct SlipsFound {
    std::vector<ContestSlip> slips;
    std::size_t cases_explained = 0;  // It prints the same numbers for this many, from the first.
    std::uint64_t most_states = 0;    // Where it gives up, if it does.
};

// Tries every set of up to four slips on the cases, which all have one box. It takes the smallest
// set that gets furthest, and returns no slips unless that is past `first_wrong`, counted from 0.
SlipsFound find_slips(std::span<const Level> cases, std::span<const int> claimed,
                      std::size_t first_wrong, const Limits& limits);

}  // namespace sokoscope
