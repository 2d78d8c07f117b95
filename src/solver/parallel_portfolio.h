#pragma once

#include <memory>

#include "solver/engines/portfolio.h"

namespace sokoscope::solver {

struct Answer {
    Status status = Status::running;  // It stays `running` if the budget ran out.
    std::vector<BoxMove> pushes;
    std::string_view engine;
};

// Runs one portfolio on each thread, until the first of them ends. Halting the others leaves their
// tables half written, so run() may be called only once.
class ParallelPortfolio {
public:
    // With a metric, only optimal solutions count. Each of the seats has this many threads.
    ParallelPortfolio(const Maze& maze, Supervisor& supervisor, std::optional<Metric> metric,
                      int threads, Seat seat);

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
    Seat first_thread_;  // Among the threads of all the seats.
    std::vector<std::unique_ptr<Runner>> runners_;
};

}  // namespace sokoscope::solver
