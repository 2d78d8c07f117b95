#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "classroom/mistakes/false_rules.h"
#include "core/level.h"
#include "limits/limits.h"
#include "search/options.h"

namespace sokoscope {

// A watched search, perhaps with a slip that its options cannot express.
struct SearchVariant {
    SearchOptions options;
    bool start_unmarked = false;
    const FalseRule* false_rule = nullptr;  // On top of its rules. Only for BFS.
};

struct LayerCheck {
    enum class Outcome : std::uint8_t { match, differs, cut_short };

    Outcome outcome = Outcome::match;
    int depth = 0;                    // Where it differs, or was cut short.
    std::uint64_t states = 0;         // The true count, where it differs.
    Status status = Status::running;  // The limit that cut it short.
    std::optional<int> goal_depth;    // If the search got that far.
};

// Runs the search only as far as it takes to find a depth whose count is not the one claimed.
// Calls `on_progress` with the depth being counted, several times a second.
LayerCheck check_layers(const Level& level, const SearchVariant& variant,
                        std::span<const std::uint64_t> claimed, const Limits& limits,
                        const std::function<void(int)>& on_progress);

}  // namespace sokoscope
