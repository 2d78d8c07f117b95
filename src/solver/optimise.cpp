#include "solver/optimise.h"

#include <algorithm>
#include <limits>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

#include "solver/shorten/reorder.h"
#include "solver/shorten/shorten.h"
#include "solver/shorten/vicinity.h"

namespace sokoscope {
namespace solver {
namespace {

constexpr double most_seconds_for_a_proof = 0.5;
constexpr double share_of_time_for_a_proof = 0.05;
// After the optimum is proved, only the other count can still improve. That is worth little work.
constexpr Work work_after_a_proof = 100'000'000;

constexpr Work first_work_to_reroute = 100'000'000;

// One way to look for a shorter solution. The method with the least work so far goes next.
struct Method {
    // What a search of the vicinity counts. With none, boxes are rerouted one or two at a time.
    std::optional<Metric> metric;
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
    bool offer(const std::vector<BoxMove>& pushes);
    void try_to_prove();
    void widen_until_done();
    bool offer_reordered(std::vector<BoxMove> pushes);
    std::vector<BoxMove> best_pushes() const;
    bool reroute();
    bool search_vicinity(const MoveGenerator& generator, Method& method);

    const Level& level_;
    Metric metric_;
    const SolveOptions& options_;
    std::function<void(const Replay&)> on_gain_;
    Supervisor supervisor_;
    Meter meter_{supervisor_, true};
    Maze maze_;
    Optimised result_;
    Work work_to_reroute_ = first_work_to_reroute;
    bool is_finished_ = false;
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

bool OptimiseCall::offer(const std::vector<BoxMove>& pushes) {
    return offer(route_through(level_, maze_.level_pushes(pushes)).value());
}

// Fewer pushes often come with more walking at first, which another order then saves.
bool OptimiseCall::offer_reordered(std::vector<BoxMove> pushes) {
    const bool has_gained = offer(pushes);
    reorder(maze_, pushes, meter_);
    return offer(pushes) || has_gained;
}

std::vector<BoxMove> OptimiseCall::best_pushes() const {
    return maze_.maze_pushes(pushes_along(level_, route_of(result_.solution.lurd)));
}

// This and the next return true if they gain something. If not, they try harder the next time.
bool OptimiseCall::reroute() {
    std::vector<BoxMove> pushes = best_pushes();
    shorten(maze_, pushes, work_to_reroute_, meter_);
    const bool has_gained = offer_reordered(std::move(pushes));
    work_to_reroute_ += has_gained ? 0 : std::min(work_to_reroute_, meter_.work());
    return has_gained;
}

bool OptimiseCall::search_vicinity(const MoveGenerator& generator, Method& method) {
    Vicinity vicinity(generator, best_pushes(), *method.metric, method.radius, meter_);
    try {
        vicinity.search();
    } catch (const Halt&) {
        offer(vicinity.best());
        throw;
    }
    const bool has_gained = offer_reordered(vicinity.best());
    if (vicinity.saw_everything() && method.metric == metric_) {
        result_.optimal = is_finished_ = true;
    } else if (!has_gained) {
        // More slack than the length of the solution would change nothing.
        method.radius.slack =
            std::min(method.radius.slack * 2, length_of(result_.solution, *method.metric));
        if (std::exchange(method.positions, vicinity.positions()) == vicinity.positions()) {
            method.work *= 2;
        }
    }
    return has_gained;
}

void OptimiseCall::widen_until_done() {
    constexpr Work cost_of_another_box = 8;  // A guess, used until the radius has been tried.
    constexpr Work price_of_failing = 4;
    constexpr int moves_per_push = 4;  // Roughly, in a usual solution.
    const int first_slack = metric_ == Metric::moves ? moves_per_push : 1;
    const MoveGenerator generator(maze_, SearchDirection::forward, meter_);
    offer_reordered(best_pushes());
    std::vector<Method> methods{{}, {metric_, {1, first_slack}}};
    if (metric_ == Metric::moves) {
        // Among crowded boxes, the way to far fewer moves leads through fewer pushes.
        methods.push_back({Metric::pushes, {1, 1}});
    }
    int widest = 1;
    while (!is_finished_ && (!result_.optimal || meter_.work() < work_after_a_proof)) {
        Method& method = *std::ranges::min_element(methods, {}, &Method::work);
        const Work before = meter_.work();
        const bool has_gained = method.metric ? search_vicinity(generator, method) : reroute();
        const Work spent = meter_.work() - before;
        // A method that fails must wait longer for its next turn.
        method.work += has_gained ? spent : price_of_failing * spent + method.work / 2;
        if (method.metric == metric_ && method.radius.boxes == widest &&
            widest < maze_.box_count()) {
            methods.push_back({metric_, {++widest, first_slack}, spent * cost_of_another_box});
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
