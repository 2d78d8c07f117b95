#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "solver/board/maze.h"
#include "solver/guide/features.h"

namespace sokoscope::solver {

// How one feature-space search goes about a level.
struct Tactic {
    Way way = Way::push;
    Style style;
    // Follow a packing plan with this margin; see Planner.
    std::optional<int> plan_margin;
    // First search from the other end in this style, and head for the best position found there.
    std::optional<Style> scout;
    // Whether the plan says where boxes wait, or only the order of the targets.
    bool parks = true;
};

// Tactics of one kind, tried in turn.
struct Strategy {
    std::string_view name;
    int share = 1;  // Of the work.
    std::vector<Tactic> tactics;
};

// The strategies that suit the maze.
std::vector<Strategy> strategies_for(const Maze& maze);

}  // namespace sokoscope::solver
