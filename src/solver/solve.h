#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string_view>
#include <vector>

#include "core/level.h"
#include "core/metric.h"
#include "core/walk.h"
#include "limits/limits.h"

namespace sokoscope {

// What kind of solution is wanted.
enum class Aim : std::uint8_t {
    fewest_moves,
    fewest_pushes,
    any,
    // The fewest moves if a fixed amount of work can prove that, else any solution.
    fewest_moves_if_easy,
    least_cost,
};

constexpr Aim aim_for(Metric metric) {
    return metric == Metric::moves    ? Aim::fewest_moves
           : metric == Metric::pushes ? Aim::fewest_pushes
                                      : Aim::least_cost;
}

// What the aim must prove, if anything.
constexpr std::optional<Metric> metric_of(Aim aim) {
    for (const Metric metric : {Metric::moves, Metric::pushes, Metric::cost}) {
        if (aim == aim_for(metric)) {
            return metric;
        }
    }
    return std::nullopt;
}

// Totals over all the engines that ran. They count pushes, macro moves or patches, never steps.
// generated = (visited - 1) + duplicates + pruned(), and frontier = visited - expanded.
struct SolveCounters {
    std::uint64_t expanded = 0;
    std::uint64_t visited = 1;
    std::uint64_t duplicates = 0;
    // Moves onto dead squares are never generated, so only these three rules are counted.
    std::uint64_t pruned_by_freeze = 0;
    std::uint64_t pruned_by_matching = 0;
    std::uint64_t pruned_by_corral = 0;

    std::uint64_t pruned() const {
        return pruned_by_freeze + pruned_by_matching + pruned_by_corral;
    }
    std::uint64_t generated() const { return visited - 1 + duplicates + pruned(); }
    std::uint64_t frontier() const { return visited - expanded; }
};

struct SolveProgress {
    SolveCounters counters;
    double seconds = 0;
    std::size_t memory_bytes = 0;
    std::string_view engine;  // Such as "feature-space search"; the text lives for ever.
    Position best;            // The most promising position so far; the start can reach it.
    // The best try so far, from the start. It may be a dead end. Empty if there is none.
    std::vector<Push> lead;
};

struct SolveOptions {
    Aim aim = Aim::fewest_moves_if_easy;
    // With one thread, a search that `expansions` or `memory_bytes` stops repeats exactly.
    Limits limits;
    int threads = 1;
    // Whether to spend a little work on shortening a solution that is not proved optimal.
    bool shorten = true;
    std::stop_token stop;
    // Called about ten times a second, on the thread that called solve().
    std::function<void(const SolveProgress&)> on_progress;
};

struct SolveResult {
    Status status = Status::running;
    Route route;  // When solved. It has been replayed from the level's start.
    int moves = 0;
    int pushes = 0;
    std::optional<Metric> optimal;  // What the route is proved to have the fewest of.
    std::string_view engine;        // The one that gave the verdict.
    SolveCounters counters;
    double seconds = 0;
    std::size_t peak_memory_bytes = 0;
    std::vector<Push> lead;  // With no verdict: as in SolveProgress.
};

// Solves the level from its start, which may be any position. It blocks until there is a verdict
// or a limit is reached, and may be called from several threads at once.
SolveResult solve(const Level& level, const SolveOptions& options = {});

}  // namespace sokoscope
