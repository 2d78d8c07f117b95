#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "core/level.h"
#include "core/metric.h"
#include "core/walk.h"
#include "host/seat.h"
#include "limits/limits.h"

namespace sokoscope {

namespace solver {
class Observer;
}

// What kind of solution is wanted.
enum class Aim : std::uint8_t {
    fewest_moves,
    fewest_pushes,
    any,
    // The fewest moves, if a fixed amount of work is enough to prove them. Otherwise any solution.
    fewest_moves_if_easy,
    least_cost,
};

constexpr Aim aim_for(Metric metric) {
    return metric == Metric::moves    ? Aim::fewest_moves
           : metric == Metric::pushes ? Aim::fewest_pushes
                                      : Aim::least_cost;
}

// The metric that must be proved optimal for this aim, if there is one.
constexpr std::optional<Metric> metric_of(Aim aim) {
    for (const Metric metric : {Metric::moves, Metric::pushes, Metric::cost}) {
        if (aim == aim_for(metric)) {
            return metric;
        }
    }
    return std::nullopt;
}

// Totals over all the engines that ran. Depending on the engine, one node is a push, a macro move
// or the search of a patch. It is never a single step of the player.
//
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
    std::string engine;  // Such as "feature-space search".
    Position best;       // The most promising position reached so far.
    // The pushes of the best try so far, from the start. They may lead to a dead end.
    std::vector<Push> best_try;
    int best_try_gain = 0;  // Of two tries, the one that gains more is the better.
};

struct SolveOptions {
    Aim aim = Aim::fewest_moves_if_easy;
    // With one thread, a search that is stopped by `expansions` or `memory_bytes` gives the same
    // result every time.
    Limits limits;
    int threads = 1;
    // Several calls that share nothing can divide the engines among themselves, just as threads do.
    // A verdict from any of them holds for all. See host/team.h.
    Seat seat;
    // Whether to spend a little work on shortening a solution that is not proved optimal.
    bool shorten = true;
    std::stop_token stop;
    // Called about ten times a second, on the thread that called solve().
    std::function<void(const SolveProgress&)> on_progress;
    // Engines and tactics that must not run, by name. The benchmark uses this to weigh them.
    std::vector<std::string> left_out;
    // It is told what the engines do. It sees all of them only if there is one thread.
    solver::Observer* observer = nullptr;
};

struct SolveResult {
    Status status = Status::running;
    Route route;  // The solution, if any. It has been replayed from the start.
    int moves = 0;
    int pushes = 0;
    std::optional<Metric> optimal;  // Set if the route is proved optimal by this metric.
    std::string engine;             // The engine that gave the verdict.
    SolveCounters counters;
    double seconds = 0;
    std::size_t peak_memory_bytes = 0;
    std::vector<Push> best_try;  // If there is no verdict, the best try. See SolveProgress.
    int best_try_gain = 0;
};

// Solves the level from its start, which may be any position. It blocks until there is a verdict
// or a limit is reached, and may be called from several threads at once.
SolveResult solve(const Level& level, const SolveOptions& options = {});

}  // namespace sokoscope
