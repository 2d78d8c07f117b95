#include "model/play/shortening.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <optional>
#include <utility>

#include "core/plain.h"
#include "core/words.h"
#include "model/background_solver.h"
#include "solver/optimise.h"

namespace sokoscope {

struct Shortening::Optimise {
    using Progress = Replay;

    Level level;
    Replay solution;
    Metric metric;
    double seconds;

    Optimised run(const std::stop_token& stop, const Reporter<Progress>& report) const {
        SolveOptions options = background_options(stop);
        options.limits.seconds = seconds;
        return optimise(level, route_of(solution.lurd), metric, options, report);
    }
    Optimised out_of_memory() const { return {solution, false, Status::memory_limit}; }
};

void Shortening::start(const Level& level, const Replay& solution, Metric metric, double seconds) {
    first_ = best_ = solution;
    metric_ = metric;
    optimal_ = false;
    started_ = Clock::now();
    seconds_ = seconds;
    job_.start({level, solution, metric, seconds});
}

bool Shortening::take_gain() {
    std::optional<Replay> latest = job_.take_progress();
    if (auto result = job_.take()) {
        optimal_ = result->optimal;
        // A worker that ran out of memory knows nothing of its gains.
        if (result->solution.lurd != first_.lurd) {
            latest = std::move(result->solution);
        }
    }
    // From a start that is solved already, the shortest is no win.
    if (!latest || latest->pushes == 0 || latest->lurd == best_.lurd) {
        optimal_ = optimal_ && (!latest || latest->pushes > 0);
        return false;
    }
    best_ = std::move(*latest);
    return true;
}

double Shortening::share_of_time() const {
    return std::min(1.0, std::chrono::duration<double>(Clock::now() - started_).count() / seconds_);
}

std::string Shortening::words() const {
    const std::string before = moves_and_pushes(first_.moves, first_.pushes);
    const std::string proof = optimal_ ? fmt::format(": the fewest {}", name_of(metric_)) : "";
    if (best_.lurd == first_.lurd) {
        return fmt::format("Nothing shorter than {}{}", before,
                           running()  ? " yet"
                           : optimal_ ? proof
                                      : " was found");
    }
    return fmt::format("{} became {} and {}{}", before, with_commas(best_.moves),
                       with_commas(best_.pushes), proof);
}

}  // namespace sokoscope
