#include "solver/parallel_portfolio.h"

#include <mutex>

#include "host/threads.h"
#include "solver/shorten/shorten.h"

namespace sokoscope::solver {

ParallelPortfolio::ParallelPortfolio(const Maze& maze, Supervisor& supervisor,
                                     std::optional<Metric> metric, int threads, Seat seat)
    : maze_(maze), supervisor_(supervisor), metric_(metric) {
    const int count = std::clamp(seat.count * threads, 1, Portfolio::most_threads(maze, metric));
    // If there are more seats than can be kept busy, the last ones repeat the first.
    first_thread_ = {seat.index * threads % count, count};
    runners_.resize(std::clamp(threads, 1, count - first_thread_.index));
    for (auto& runner : runners_) {
        runner = std::make_unique<Runner>(supervisor, &runner == runners_.data());
    }
}

Answer ParallelPortfolio::run_thread(int thread, Work budget) {
    Runner& runner = *runners_[thread];
    try {
        ThreadContext& context = runner.context.emplace(maze_, runner.meter);
        Portfolio& portfolio = runner.portfolio.emplace(
            context, metric_, Seat{first_thread_.index + thread, first_thread_.count});
        const Outcome outcome = portfolio.run(budget);
        if (outcome == Outcome::solved) {
            const Engine& engine = portfolio.engine();
            return {Status::solved, pushes_along(maze_, engine.solution(), runner.meter),
                    engine.name()};
        }
        if (outcome == Outcome::unsolvable) {
            return {Status::unsolvable, {}, portfolio.engine().name()};
        }
        return {};
    } catch (const Halt& halt) {
        return {halt.status};
    } catch (const std::bad_alloc&) {
        return {Status::memory_limit};
    }
}

Answer ParallelPortfolio::run(Work budget) {
    std::mutex mutex;
    std::optional<Answer> first;
    std::exception_ptr failure;
    const auto take_part = [&](int thread) {
        try {
            Answer answer = run_thread(thread, budget);
            const std::scoped_lock lock(mutex);
            if (!first || (is_verdict(answer.status) && !is_verdict(first->status))) {
                first = std::move(answer);
            }
        } catch (...) {
            const std::scoped_lock lock(mutex);
            failure = std::current_exception();
        }
        runners_[thread]->meter.publish();
        supervisor_.set_finished(true);
    };
    run_side_by_side(static_cast<int>(runners_.size()), take_part);
    supervisor_.set_finished(false);
    if (failure) {
        std::rethrow_exception(failure);
    }
    return *first;
}

}  // namespace sokoscope::solver
