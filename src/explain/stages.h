#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "core/walk.h"

namespace sokoscope {

// A part of a plan that ends with a lasting gain. Its words name no box. They say what this plan
// does, and another plan may do without; only "cannot be left until last" holds for every plan.
struct Stage {
    std::size_t first_push = 0;  // How many pushes of the plan come before it,
    std::size_t end_push = 0;    // and how many are made when it ends.
    Position end;                // The ghost position, which the player tries to reach.
    std::string title;           // "Fill the top row of goals".
    std::string detail;          // Whole sentences, or nothing.
    std::vector<Cell> cells;     // The goals, the room or the doorway that the title names.

    std::string idea() const { return title + (detail.empty() ? "." : ". " + detail); }
};

inline constexpr std::size_t most_stages = 6;

// The plan begins at the level's start, and is a solution or a best try. The stages cover all of
// it.
std::vector<Stage> stages_of(const Level& level, std::span<const Push> plan);

}  // namespace sokoscope
