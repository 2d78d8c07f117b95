#pragma once

#include <optional>
#include <string>

#include "classroom/course/marks.h"
#include "classroom/dead_grid.h"

namespace sokoscope {

// What the options of `verify`, `grade`, `mark` and `generate` say about a course.
struct HomeworkArguments {
    std::optional<std::string> roster_file;
    std::optional<std::string> lengths_file;
    DeadDefinition dead_definition = DeadDefinition::either;
    std::optional<std::size_t> last_depth;
    EdgeCosts costs;
    bool names_heuristic = false;
    std::optional<std::string> feedback_folder;
    Points points;
    bool has_own_levels = false;
    bool wants_traps = false;
    bool wants_contest = false;
    bool names_size = false;
    bool names_count = false;
};

}  // namespace sokoscope
