#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "core/level.h"
#include "limits/limits.h"
#include "search/options.h"

namespace sokoscope {

// With neither a match nor a first difference, the counts stop too early or a limit stopped the
// check. The message says which.
struct Grade {
    bool match = false;
    std::optional<int> first_difference;  // A depth.
    // When there is a difference: "prune:RULES", "metric:moves", "metric:pushes", "start-unmarked",
    // "no-visited-set", "prunes-too-much" or "unknown".
    std::optional<std::string> likely_cause;
    std::string message;  // Whole sentences, fit to hand to the student.
};

struct GradeProgress {
    std::size_t mistake = 0;  // From 1; 0 while the search that was set is running.
    int depth = 0;
};

// Compares a student's count of states at each depth, from 0, with those of the search that was
// set. They must reach `last_depth`, or without one, the layer before the goal. The time limit
// covers all the searches that this makes.
Grade grade_layers(const Level& level, const SearchOptions& options,
                   std::span<const std::uint64_t> layers, const Limits& limits = {},
                   const std::function<void(GradeProgress)>& on_progress = {},
                   std::optional<std::size_t> last_depth = {});

}  // namespace sokoscope
