#pragma once

#include <optional>
#include <string>

#include "classroom/dead_grid.h"

namespace sokoscope {

// What the options of `verify`, `grade`, `mark` and `generate` say about a course.
struct HomeworkArguments {
    std::optional<std::string> roster_file;
    std::optional<std::string> lengths_file;
    DeadDefinition dead_definition = DeadDefinition::either;
    bool wants_contest = false;
    bool names_size = false;
    bool names_count = false;
};

}  // namespace sokoscope
