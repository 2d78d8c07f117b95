#pragma once

#include <functional>

#include "core/replay.h"
#include "solver/solve.h"

namespace sokoscope {

struct Optimised {
    Replay solution;
    bool optimal = false;  // Proved to have the fewest of the metric.
    // `solved` if the search ended by itself; else the limit, or the cancel, that ended it.
    Status status = Status::solved;
    double seconds = 0;
};

// Shortens a solution by moves or by pushes; ties go by the other count. The result has been
// replayed, and is never longer. It blocks, on one thread, until no more is to be had or the
// options' limits or stop token end it. `on_gain` hears of each shorter solution on the way.
// Throws std::invalid_argument if the route is no solution.
Optimised optimise(const Level& level, const Route& route, Metric metric,
                   const SolveOptions& options,
                   const std::function<void(const Replay&)>& on_gain = {});

}  // namespace sokoscope
