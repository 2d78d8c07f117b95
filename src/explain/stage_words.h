#pragma once

#include <span>

#include "explain/milestones.h"
#include "explain/stages.h"

namespace sokoscope {

// Gives a stage its title, its detail and its cells. It begins at the start of `before`, has these
// legs, and ends at the milestone.
void put_into_words(Stage& stage, std::span<const Stage> earlier, const Level& before,
                    std::span<const Leg> legs, const Milestone& milestone);

}  // namespace sokoscope
