#include "model/watch/solver_run.h"

#include "core/plain.h"
#include "host/machine.h"

namespace sokoscope {

struct SolverRun::Solve {
    using Progress = SolveProgress;

    Level level;
    Aim aim;

    SolveResult run(const std::stop_token& stop, const Reporter<Progress>& report) const {
        return solve(level,
                     {.aim = aim, .threads = thread_count(), .stop = stop, .on_progress = report});
    }
    static SolveResult out_of_memory() { return {.status = Status::memory_limit}; }
};

void SolverRun::start(const Level& level, Aim aim) {
    progress_ = {.best = level.start};
    result_ = {};
    active_ = true;
    aim_ = aim;
    job_.start({level, aim});
}

void SolverRun::dismiss() {
    job_.cancel();
    active_ = false;
}

bool SolverRun::update() {
    if (!working()) {
        return false;
    }
    if (auto result = job_.take()) {
        result_ = std::move(*result);
        return true;
    }
    progress_ = job_.take_progress().value_or(progress_);
    return false;
}

}  // namespace sokoscope
