#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <limits>

#include "solver/solve.h"

namespace sokoscope {

// Asks the solver many small questions. They share one time limit, which starts now.
class QuickSolver {
public:
    explicit QuickSolver(const SolveOptions& options)
        : limits_(options.limits), stop_(options.stop) {}

    Status judge(const Level& level, std::uint64_t expansions) const {
        SolveOptions options{.aim = Aim::any, .limits = limits_, .shorten = false, .stop = stop_};
        options.limits.seconds = seconds_left();
        options.limits.expansions = std::min(expansions, most_expansions());
        return solve(level, options).status;
    }

    bool has_time() const { return seconds_left() > 0 && !stop_.stop_requested(); }
    std::uint64_t most_expansions() const {
        return limits_.expansions.value_or(std::numeric_limits<std::uint32_t>::max());
    }
    const std::stop_token& stop() const { return stop_; }

private:
    double seconds_left() const {
        return limits_.seconds.value_or(std::numeric_limits<int>::max()) -
               std::chrono::duration<double>(Clock::now() - started_).count();
    }

    Limits limits_;
    std::stop_token stop_;
    Clock::time_point started_ = Clock::now();
};

}  // namespace sokoscope
