#pragma once

#include "host/job.h"
#include "solver/solve.h"

namespace sokoscope {

// The strong solver, for a level that the watched search cannot finish.
class SolverRun {
public:
    void start(const Level& level, Aim aim);
    void dismiss();

    // Fetches the worker's latest news. True when that is the result.
    bool update();

    bool active() const { return active_; }
    Aim aim() const { return aim_; }
    bool working() const { return job_.pending(); }
    const SolveProgress& progress() const { return progress_; }
    const SolveResult& result() const { return result_; }

private:
    struct Solve;

    bool active_ = false;
    Aim aim_ = Aim::any;
    SolveProgress progress_;
    SolveResult result_;
    Job<Solve> job_;
};

}  // namespace sokoscope
