#pragma once

#include <span>
#include <vector>

#include "classroom/mistakes/mutations.h"
#include "classroom/trace/exhibit.h"

namespace sokoscope {

// The mistakes behind a student's faults. A search that has them could have printed every trace.
struct FoundCauses {
    std::vector<const Cause*> causes;
    // With those, any one of these does. The traces do not tell them apart.
    std::vector<const Cause*> rivals;

    bool explains() const { return !causes.empty() || !rivals.empty(); }
};

// Tries each mutation, and then each pair. A wrong h, and one slip that only wastes work, may come
// on top. Some exhibit must have a fault.
FoundCauses find_causes(std::span<Exhibit* const> exhibits, const Assignment& assignment,
                        std::span<const Mutation> mutations, bool tries_pairs);

}  // namespace sokoscope
