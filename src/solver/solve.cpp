#include "solver/solve.h"

#include <stdexcept>
#include <utility>

#include "core/replay.h"
#include "host/threads.h"
#include "solver/parallel_portfolio.h"
#include "solver/shorten/reorder.h"
#include "solver/shorten/shorten.h"

namespace sokoscope {
namespace solver {
namespace {

constexpr Work endless_work = ~Work{0};
// The default aim spends this much on proving the fewest moves. It takes less than a second.
constexpr Work work_for_easy_proof = 600'000'000;
constexpr Work work_for_quick_optimum = 8'000'000;
constexpr int most_boxes_for_quick_optimum = 30;
constexpr Work least_work_to_shorten = 20'000'000;
constexpr Work most_work_to_shorten = 300'000'000;
constexpr Work solving_per_shortening = 8;  // A hard level earns more work for shortening.
// Freeing more memory than this is slow, so it is done in the background.
constexpr std::size_t bytes_slow_to_free = std::size_t{128} << 20;

// A box that can never move is treated as a wall. That makes every lower bound tighter.
Maze simplified(const Level& level, Meter& meter) {
    const Maze whole(level);
    const std::vector<Cell> fixed = immovable_boxes(whole, meter);
    return fixed.empty() ? whole : Maze(level, fixed);
}

// One call of solve().
class SolveCall {
public:
    SolveCall(const Level& level, const SolveOptions& options)
        : level_(level), options_(options), supervisor_(options, level.start) {}

    SolveResult run();

private:
    Answer run_portfolio(std::optional<Metric> metric, Work budget, int threads = 1,
                         Seat seat = {});
    void enter(Phase phase) const;
    void find_answer();
    bool prove_fewest_moves();
    void shorten_answer();
    void fill_in_route(SolveResult& result) const;

    const Level& level_;
    const SolveOptions& options_;
    Supervisor supervisor_;
    Meter meter_{supervisor_, true};
    std::optional<Maze> maze_;
    std::vector<std::unique_ptr<ParallelPortfolio>> portfolios_;
    Answer answer_;
    std::optional<Metric> optimal_;
    Work work_to_solve_ = 0;
};

Answer SolveCall::run_portfolio(std::optional<Metric> metric, Work budget, int threads, Seat seat) {
    if (supervisor_.memory()->used() < bytes_slow_to_free) {
        portfolios_.clear();
    }
    return portfolios_
        .emplace_back(
            std::make_unique<ParallelPortfolio>(*maze_, supervisor_, metric, threads, seat))
        ->run(budget);
}

void SolveCall::enter(Phase phase) const {
    if (options_.observer != nullptr) {
        options_.observer->enters(phase, *maze_);
    }
}

void SolveCall::find_answer() {
    maze_ = simplified(level_, meter_);
    if (maze_->spare_boxes() < 0 || maze_->spare_goals() < 0) {
        answer_ = {.status = Status::unsolvable, .engine = "inspection"};
        return;
    }
    optimal_ = metric_of(options_.aim);
    enter(optimal_ ? Phase::proving : Phase::searching);
    const bool weightless = optimal_ == Metric::cost && level_.start.weights.empty();
    answer_ = run_portfolio(weightless ? Metric::moves : optimal_, endless_work, options_.threads,
                            options_.seat);
    work_to_solve_ = portfolios_.back()->work();
}

// This uses one thread, so that the outcome does not depend on which thread is faster.
bool SolveCall::prove_fewest_moves() {
    enter(Phase::proving);
    if (Answer best = run_portfolio(Metric::moves, work_for_easy_proof);
        best.status == Status::solved) {
        answer_ = std::move(best);
        optimal_ = Metric::moves;
    }
    return optimal_.has_value();
}

// A small level is solved again, optimally. Any other has its solution improved.
void SolveCall::shorten_answer() {
    enter(Phase::shortening);
    if (maze_->box_count() <= most_boxes_for_quick_optimum) {
        if (Answer best = run_portfolio(Metric::pushes, work_for_quick_optimum);
            best.status == Status::solved) {
            answer_.pushes = std::move(best.pushes);
            reorder(*maze_, answer_.pushes, meter_);
            return;
        }
    }
    shorten(*maze_, answer_.pushes,
            std::min(least_work_to_shorten + work_to_solve_ / solving_per_shortening,
                     most_work_to_shorten),
            meter_);
    reorder(*maze_, answer_.pushes, meter_);
}

void SolveCall::fill_in_route(SolveResult& result) const {
    result.route = route_through(level_, maze_->level_pushes(answer_.pushes)).value_or(Route{});
    const Replay played = replay(level_, result.route);
    if (!played.solved) {
        throw std::logic_error("the solver's route does not solve the level");
    }
    result.moves = played.moves;
    result.pushes = played.pushes;
    result.optimal = optimal_;
}

SolveResult SolveCall::run() {
    try {
        find_answer();
        const bool is_final = answer_.status != Status::solved || optimal_ ||
                              (options_.aim == Aim::fewest_moves_if_easy && prove_fewest_moves());
        if (!is_final && options_.shorten) {
            shorten_answer();
        }
    } catch (const Halt& halt) {
        answer_.status = is_verdict(answer_.status) ? answer_.status : halt.status;
    }
    SolveResult result{.status = answer_.status, .engine = std::string(answer_.engine)};
    if (answer_.status == Status::solved) {
        fill_in_route(result);
    } else if (!is_verdict(answer_.status)) {
        result.best_try = supervisor_.progress().best_try;
        result.best_try_gain = supervisor_.progress().best_try_gain;
    }
    if (supervisor_.memory()->used() >= bytes_slow_to_free) {
        // A pair's second member is destroyed first, and the tables need their budget until then.
        release_in_background(
            std::make_shared<std::pair<std::shared_ptr<MemoryBudget>, decltype(portfolios_)>>(
                supervisor_.memory(), std::move(portfolios_)));
    }
    result.counters = supervisor_.progress().counters;
    result.seconds = supervisor_.seconds();
    result.peak_memory_bytes = supervisor_.memory()->peak();
    return result;
}

}  // namespace
}  // namespace solver

SolveResult solve(const Level& level, const SolveOptions& options) {
    if (is_solved(level.board, level.start)) {
        const Metric metric = metric_of(options.aim).value_or(Metric::moves);
        return {.status = Status::solved, .optimal = metric, .engine = "inspection"};
    }
    return solver::SolveCall(level, options).run();
}

}  // namespace sokoscope
