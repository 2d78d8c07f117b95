#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "solver/board/maze.h"
#include "solver/guide/features.h"
#include "solver/meter.h"

namespace sokoscope::solver {

// The settings of one feature-space search.
struct Tactic {
    std::string_view name;
    SearchDirection direction = SearchDirection::forward;
    Evaluation evaluation;
    // If set, the search follows a packing plan that was made with this margin. See Planner.
    std::optional<int> plan_margin;
    // If set, a short search from the other end of the level comes first, with this evaluation. The
    // best position that it finds becomes the waypoint that the main search heads for.
    std::optional<Evaluation> scout;
};

// Tactics of one kind, tried in turn.
struct Strategy {
    std::string_view name;
    std::vector<Tactic> tactics;
};

// The strategies that suit the maze, without the tactics that the meter leaves out.
std::vector<Strategy> strategies_for(const Maze& maze, const Meter& meter);

}  // namespace sokoscope::solver
