#pragma once

#include <functional>

#include "core/replay.h"
#include "solver/solve.h"

namespace sokoscope {

struct Optimised {
    Replay solution;
    bool optimal = false;  // Whether it is proved that no solution is shorter.
    // `solved` if the search ended by itself. Otherwise it names the limit that stopped the search.
    Status status = Status::solved;
    double seconds = 0;
};

// Shortens a solution by moves or by pushes. Of two solutions that tie, it prefers the one that is
// shorter by the other count. The result has been replayed, and is never longer than the route.
//
// It runs on the calling thread until it can gain no more, or until a limit or the stop token ends
// it. It calls `on_gain` with each shorter solution that it finds. It throws std::invalid_argument
// if the route does not solve the level.
Optimised optimise(const Level& level, const Route& route, Metric metric,
                   const SolveOptions& options,
                   const std::function<void(const Replay&)>& on_gain = {});

}  // namespace sokoscope
