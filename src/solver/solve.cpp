#include "solver/solve.h"

#include <stdexcept>
#include <thread>

#include "core/replay.h"
#include "solver/engines/portfolio.h"
#include "solver/shorten/shorten.h"

namespace sokoscope {
namespace solver {
namespace {

constexpr Work endless = ~Work{0};
// What the default aim spends on proving the fewest moves: about half a second.
constexpr Work work_for_easy_proof = 600'000'000;
constexpr Work work_for_quick_optimum = 8'000'000;
constexpr Work least_work_to_shorten = 25'000'000;
constexpr Work most_work_to_shorten = 300'000'000;

struct Answer {
    Status status = Status::running;
    std::vector<Shove> pushes;
    std::optional<Metric> optimal;
    std::string_view engine;
};

// Boxes that can never move are as good as walls, and walls make every bound sharper.
Maze simplified(const Level& level, Meter& meter) {
    const Maze whole(level);
    std::vector<Cell> fixed;
    for (const Cell box : frozen_part(Course(whole, Way::push), whole.start(), meter).boxes) {
        fixed.push_back(whole.level_cell(box));
    }
    return fixed.empty() ? whole : Maze(level, fixed);
}

// One thread's tools. They outlive each race, so that what was learnt serves the next.
struct Worker {
    Worker(const Maze& maze, Supervisor& supervisor, bool reports)
        : meter(supervisor, reports), workshop(maze, meter) {}

    Meter meter;
    Workshop workshop;
};

// One call of solve().
class Job {
public:
    Job(const Level& level, const SolveOptions& options)
        : options_(options), supervisor_(options, level.start) {}

    SolveResult run(const Level& level);
    std::size_t memory_in_use() { return supervisor_.memory().used(); }

private:
    void find_answer(const Level& level);
    void improve_answer();
    void shorten_answer();
    Answer race(std::optional<Metric> metric, int threads, Work budget);
    Answer run_worker(int thread, int threads, std::optional<Metric> metric, Work budget);

    SolveOptions options_;
    Supervisor supervisor_;
    std::optional<Maze> maze_;
    std::vector<std::unique_ptr<Worker>> workers_;
    std::vector<std::unique_ptr<Portfolio>> portfolios_;
    Answer answer_;
};

Answer Job::run_worker(int thread, int threads, std::optional<Metric> metric, Work budget) {
    Workshop& workshop = workers_[thread]->workshop;
    try {
        portfolios_[thread] = std::make_unique<Portfolio>(workshop, metric, thread, threads);
        Portfolio& portfolio = *portfolios_[thread];
        const Outcome outcome = portfolio.run(budget);
        if (outcome == Outcome::searching) {
            return {};
        }
        if (outcome == Outcome::unsolvable) {
            return {Status::unsolvable, {}, {}, portfolio.engine().name()};
        }
        return {Status::solved, pushes_along(workshop, portfolio.engine().solution()), metric,
                portfolio.engine().name()};
    } catch (const Halt& halt) {
        return {halt.status};
    } catch (const std::bad_alloc&) {
        return {Status::memory_limit};
    }
}

// The first thread to end stops the others.
Answer Job::race(std::optional<Metric> metric, int threads, Work budget) {
    threads = std::clamp(threads, 1, Portfolio::most_threads(*maze_, metric));
    while (std::ssize(workers_) < threads) {
        workers_.push_back(std::make_unique<Worker>(*maze_, supervisor_, workers_.empty()));
    }
    portfolios_.clear();
    portfolios_.resize(threads);
    std::mutex mutex;
    std::optional<Answer> first;
    std::exception_ptr failure;
    const auto take_part = [&](int thread) {
        try {
            Answer answer = run_worker(thread, threads, metric, budget);
            const std::scoped_lock lock(mutex);
            if (!first || (is_verdict(answer.status) && !is_verdict(first->status))) {
                first = std::move(answer);
            }
        } catch (...) {
            const std::scoped_lock lock(mutex);
            failure = std::current_exception();
        }
        supervisor_.set_race_over(true);
    };
    {
        std::vector<std::jthread> others;
        for (int thread = 1; thread < threads; ++thread) {
            others.emplace_back(take_part, thread);
        }
        take_part(0);
    }
    supervisor_.set_race_over(false);
    if (failure) {
        std::rethrow_exception(failure);
    }
    return *first;
}

void Job::find_answer(const Level& level) {
    Meter meter(supervisor_, true);
    maze_ = simplified(level, meter);
    if (maze_->spare_boxes() < 0 || maze_->spare_goals() < 0) {
        answer_ = {.status = Status::unsolvable, .engine = "inspection"};
    } else if (options_.aim == Aim::fewest_moves) {
        answer_ = race(Metric::moves, options_.threads, endless);
    } else if (options_.aim == Aim::fewest_pushes) {
        answer_ = race(Metric::pushes, options_.threads, endless);
    } else {
        answer_ = race(std::nullopt, options_.threads, endless);
    }
}

void Job::improve_answer() {
    if (options_.aim == Aim::fewest_moves_if_easy) {
        // Afresh and on one thread, so that the outcome does not depend on who won the race.
        portfolios_.clear();
        for (const auto& worker : workers_) {
            worker->meter.publish();
        }
        workers_.clear();
        if (Answer best = race(Metric::moves, 1, work_for_easy_proof);
            best.status == Status::solved) {
            answer_ = std::move(best);
            return;
        }
    }
    if (options_.shorten) {
        shorten_answer();
    }
}

// A small level is solved again, optimally. Any other has its solution mended.
void Job::shorten_answer() {
    const Work budget =
        std::min(least_work_to_shorten + workers_[0]->meter.work() / 4, most_work_to_shorten);
    if (Answer best = race(Metric::pushes, 1, work_for_quick_optimum);
        best.status == Status::solved) {
        answer_.pushes = std::move(best.pushes);
    } else if (best.status == Status::running) {
        shorten(workers_[0]->workshop, answer_.pushes, budget);
    }
}

SolveResult Job::run(const Level& level) {
    try {
        find_answer(level);
        if (answer_.status == Status::solved && !answer_.optimal) {
            improve_answer();
        }
    } catch (const Halt& halt) {
        answer_.status = is_verdict(answer_.status) ? answer_.status : halt.status;
    }
    for (const auto& worker : workers_) {
        worker->meter.publish();
    }
    SolveResult result{
        .status = answer_.status, .optimal = answer_.optimal, .engine = answer_.engine};
    if (answer_.status == Status::solved) {
        std::vector<Push> pushes;
        for (const Shove push : answer_.pushes) {
            pushes.push_back(maze_->level_push(push));
        }
        result.route = route_through(level, pushes).value_or(Route{});
        const Replay played = replay(level, result.route);
        if (!played.solved) {
            throw std::logic_error("the solver's route does not solve the level");
        }
        result.moves = played.moves;
        result.pushes = played.pushes;
    }
    result.counters = supervisor_.progress().counters;
    result.seconds = supervisor_.seconds();
    result.peak_memory_bytes = supervisor_.memory().peak();
    return result;
}

}  // namespace
}  // namespace solver

SolveResult solve(const Level& level, const SolveOptions& options) {
    if (is_solved(level.board, level.start)) {
        const Metric metric = options.aim == Aim::fewest_pushes ? Metric::pushes : Metric::moves;
        return {.status = Status::solved, .optimal = metric, .engine = "inspection"};
    }
    auto job = std::make_unique<solver::Job>(level, options);
    SolveResult result = job->run(level);
    // Giving back gigabytes takes longer than a caller who has cancelled should wait.
    constexpr std::size_t slow_to_free = std::size_t{256} << 20;
    if (job->memory_in_use() > slow_to_free) {
        std::thread([spent = std::move(job)] {}).detach();
    }
    return result;
}

}  // namespace sokoscope
