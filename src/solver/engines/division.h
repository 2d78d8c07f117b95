#pragma once

#include <optional>
#include <span>
#include <vector>

#include "host/seat.h"

namespace sokoscope::solver {

// Engines that help each other through the tables of their thread, and so must run on the same one.
// A forward and a backward search are such a group, because they can meet.
struct EngineGroup {
    int share = 0;  // The sum of its engines' shares of the work.
    // Whether a copy with another seed searches differently. Any other copy would be wasted.
    bool uses_seed = false;
};

// Divides the groups among the seats, so that each seat has about the same share of the work. Two
// seats then run each group about twice as fast as one seat does. Where that cannot be done with
// whole groups, the largest are copied.
//
// For each group, it returns the seed of this seat's copy, if it has one. The first copy has seed
// 0. Every seat gets a group that uses a seed, and there must be such a group. Seat 0 gets the
// first group.
std::vector<std::optional<int>> seeds_for_seat(std::span<const EngineGroup> groups, Seat seat);

}  // namespace sokoscope::solver
