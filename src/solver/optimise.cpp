#include "solver/optimise.h"

#include <algorithm>
#include <limits>
#include <stdexcept>
#include <utility>
#include <vector>

#include "solver/shorten/vicinity.h"

namespace sokoscope {
namespace solver {
namespace {

constexpr double most_seconds_for_a_proof = 0.5;
constexpr double share_of_time_for_a_proof = 0.05;
// After the optimum is proved, only the other count can still improve. That is worth little work.
constexpr Work work_after_a_proof = 100'000'000;

// A radius to search, and the work spent on it so far. The radius with the least work goes next.
struct Sweep {
    Radius radius;
    Work work = 0;
    std::size_t positions = 0;  // How many its last search stored.
};

// One call of optimise().
class OptimiseCall {
public:
    OptimiseCall(const Level& level, Replay played, Metric metric, const SolveOptions& options,
                 std::function<void(const Replay&)> on_gain)
        : level_(level),
          metric_(metric),
          options_(options),
          on_gain_(std::move(on_gain)),
          supervisor_(options, level.start),
          maze_(level),
          result_{std::move(played)} {}

    Optimised run();

private:
    bool offer(const Route& route);
    void try_to_prove();
    void widen_until_done();
    bool search_once(const MoveGenerator& generator, Sweep& sweep);

    const Level& level_;
    Metric metric_;
    const SolveOptions& options_;
    std::function<void(const Replay&)> on_gain_;
    Supervisor supervisor_;
    Meter meter_{supervisor_, true};
    Maze maze_;
    Optimised result_;
};

bool OptimiseCall::offer(const Route& route) {
    const auto length = [&](const Replay& played) {
        return std::pair(length_of(played, metric_), played.moves + played.pushes);
    };
    Replay played = replay(level_, route);
    if (!played.solved) {
        throw std::logic_error("the optimiser's route does not solve the level");
    }
    if (length(played) >= length(result_.solution)) {
        return false;
    }
    result_.solution = std::move(played);
    if (on_gain_) {
        on_gain_(result_.solution);
    }
    return true;
}

// A small level is simply solved again.
void OptimiseCall::try_to_prove() {
    SolveOptions options{.aim = aim_for(metric_), .limits = options_.limits, .stop = options_.stop};
    options.limits.seconds =
        std::min(most_seconds_for_a_proof,
                 options_.limits.seconds.value_or(std::numeric_limits<double>::max()) *
                     share_of_time_for_a_proof);
    if (const SolveResult proof = solve(level_, options); proof.status == Status::solved) {
        offer(proof.route);
        result_.optimal = proof.optimal == metric_;
    }
}

// Returns true if the search saw every position, so that its solution is optimal.
bool OptimiseCall::search_once(const MoveGenerator& generator, Sweep& sweep) {
    Vicinity vicinity(generator, maze_pushes_along(maze_, level_, route_of(result_.solution.lurd)),
                      metric_, sweep.radius, meter_);
    const auto offer_its_best = [&] { return offer(route_along(maze_, level_, vicinity.best())); };
    try {
        vicinity.search();
    } catch (const Halt&) {
        offer_its_best();
        throw;
    }
    if (!offer_its_best()) {
        // More slack than the length of the solution would change nothing.
        sweep.radius.slack = std::min(sweep.radius.slack * 2, length_of(result_.solution, metric_));
        if (std::exchange(sweep.positions, vicinity.positions()) == vicinity.positions()) {
            sweep.work *= 2;
        }
    }
    return vicinity.saw_everything();
}

void OptimiseCall::widen_until_done() {
    constexpr Work cost_of_another_box = 8;  // A guess, used until the radius has been tried.
    constexpr int moves_per_push = 4;        // Roughly, in a usual solution.
    const int first_slack = metric_ == Metric::moves ? moves_per_push : 1;
    const MoveGenerator generator(maze_, SearchDirection::forward, meter_);
    std::vector<Sweep> sweeps{{{1, first_slack}}};
    while (!result_.optimal || meter_.work() < work_after_a_proof) {
        Sweep& sweep = *std::ranges::min_element(sweeps, {}, &Sweep::work);
        const Work before = meter_.work();
        if (search_once(generator, sweep)) {
            result_.optimal = true;
            return;
        }
        const Work spent = meter_.work() - before;
        sweep.work += spent;
        if (&sweep == &sweeps.back() && sweep.radius.boxes < maze_.box_count()) {
            sweeps.push_back({{sweep.radius.boxes + 1, first_slack}, spent * cost_of_another_box});
        }
    }
}

Optimised OptimiseCall::run() {
    try {
        try_to_prove();
        if (!result_.solution.lurd.empty()) {
            widen_until_done();
        }
    } catch (const Halt& halt) {
        result_.status = halt.status;
    }
    result_.seconds = supervisor_.seconds();
    return result_;
}

}  // namespace
}  // namespace solver

Optimised optimise(const Level& level, const Route& route, Metric metric,
                   const SolveOptions& options, const std::function<void(const Replay&)>& on_gain) {
    Replay played = replay(level, route);
    if (!played.solved || metric == Metric::cost) {
        throw std::invalid_argument("only a solution can be shortened, by moves or by pushes");
    }
    return solver::OptimiseCall(level, std::move(played), metric, options, on_gain).run();
}

}  // namespace sokoscope
