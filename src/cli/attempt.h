#pragma once

#include <optional>
#include <string>

#include "cli/report.h"
#include "core/replay.h"
#include "search/counters.h"

namespace sokoscope::cli {

// What came of one search of a level, by a watched search or by the strong solver.
struct Attempt {
    std::optional<Status> status;  // Nothing if the level is invalid.
    std::string message;           // The verdict in words.
    std::optional<Replay> solution;
    std::optional<Metric> optimal;
    Counters counters;
    std::optional<std::vector<std::uint64_t>> layers;
    bool has_rounds = false;  // Whether the algorithm deepens or has two waves.
    std::optional<std::vector<std::uint64_t>> bounds;  // Of the rounds, if it deepens.
    double seconds = 0;
    std::string engine;  // Of the strong solver: the one that gave the verdict.
    std::string trace;   // If the arguments name a file for one.

    bool answered() const { return status && is_verdict(*status); }
    // "solved", "unsolvable", "limit" or "invalid".
    std::string status_name() const;
    std::vector<Field> fields() const;
};

// Where a search stands among the searches of one command, for the progress bar.
struct Turn {
    std::size_t index = 0;
    std::size_t count = 1;
};

// Searches as the arguments say. A search that a limit stops raises the exit status.
Attempt attempt_level(const Level& level, const Arguments& arguments, Console& console,
                      Turn turn = {});

// The strong solver's options, with a progress bar.
SolveOptions solve_options_with_progress(const Arguments& arguments, Console& console,
                                         Turn turn = {});

// "34 moves, 12 pushes", and the cost if boxes have weights.
std::string moves_and_pushes(const Replay& played);

// "fewest moves", "least cost".
std::string least_of(Metric metric);

}  // namespace sokoscope::cli
