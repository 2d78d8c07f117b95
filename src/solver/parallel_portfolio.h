#pragma once

#include <memory>

#include "solver/engines/portfolio.h"

namespace sokoscope::solver {

struct Answer {
    Status status = Status::running;  // Still running if the work ran out.
    std::vector<Shove> pushes;
    std::string_view engine;
};

// Threads that each run a portfolio, until the first one ends. A halt leaves their tables half
// written, so each is run only once.
class ParallelPortfolio {
public:
    // With a metric, only optimal solutions count.
    ParallelPortfolio(const Maze& maze, Supervisor& supervisor, std::optional<Metric> metric,
                      int threads);

    // The budget is for each thread.
    Answer run(Work budget);
    Work work() const { return runners_[0]->meter.work(); }

private:
    struct Runner {
        Runner(Supervisor& supervisor, bool reports) : meter(supervisor, reports) {}

        Meter meter;
        std::optional<ThreadContext> context;
        std::optional<Portfolio> portfolio;
    };

    Answer run_thread(int thread, Work budget);

    const Maze& maze_;
    Supervisor& supervisor_;
    std::optional<Metric> metric_;
    std::vector<std::unique_ptr<Runner>> runners_;
};

}  // namespace sokoscope::solver
