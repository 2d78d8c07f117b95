#pragma once

#include <optional>
#include <string>
#include <vector>

#include "classroom/trace/faults.h"

namespace sokoscope {

// A guess at the bug behind a fault. The fault is proved; the cause only fits the whole trace.
struct Cause {
    std::string name;       // As in `likely_cause`.
    std::string sentence;   // For the student; may be empty.
    bool of_order = false;  // Whether it is about when states come, not whether they do.
};

// Follows the search to the end of its trace.
Cause cause_of(const Fault& fault, FollowedSearch& search, Witness& witness);

// The mistakes in making, pruning or keying states that would lose just these ones.
std::optional<Cause> cause_of_missing(const std::vector<StateId>& missed,
                                      const FollowedSearch& search);

}  // namespace sokoscope
