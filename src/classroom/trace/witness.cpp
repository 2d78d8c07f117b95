#include "classroom/trace/witness.h"

#include <algorithm>
#include <utility>

#include "solver/solve.h"

namespace sokoscope {

Witness::Witness(const Level& level, Metric metric, const Limits& limits, std::stop_token stop)
    : level_(level),
      metric_(metric),
      limits_(limits),
      stop_(std::move(stop)),
      detector_(level.board),
      asked_(level, Metric::pushes) {}

std::optional<Status> Witness::halt() const {
    if (stop_.stop_requested()) {
        return Status::cancelled;
    }
    if (limits_.seconds &&
        std::chrono::duration<double>(Clock::now() - began_).count() >= *limits_.seconds) {
        return Status::time_limit;
    }
    return std::nullopt;
}

// One hard position must leave time for the others.
Limits Witness::limits_for_a_question() const {
    constexpr double share = 1.0 / 12;
    Limits limits = limits_;
    if (limits.seconds) {
        *limits.seconds *= halt() ? 0 : share;
    }
    return limits;
}

bool Witness::can_win(const Position& position) {
    const StateId state = asked_.add(position);
    answers_.resize(asked_.size());
    if (!answers_[state]) {
        Status status = Status::unsolvable;
        if (!detector_.check_position(position)) {
            status = solve(level_.starting_at(position), {.aim = Aim::any,
                                                          .limits = limits_for_a_question(),
                                                          .shorten = false,
                                                          .stop = stop_})
                         .status;
        }
        open_questions_ += is_verdict(status) ? 0 : 1;
        answers_[state] = status == Status::solved;
    }
    return *answers_[state];
}

std::optional<Replay> Witness::win_from(const Position& position) {
    const Level here = level_.starting_at(position);
    const SolveResult result = solve(here, {.limits = limits_for_a_question(), .stop = stop_});
    return result.status == Status::solved ? std::optional(replay(here, result.route))
                                           : std::nullopt;
}

std::optional<Replay> Witness::best_win_from(const Position& position) {
    const Level here = level_.starting_at(position);
    const SolveResult result =
        solve(here, {.aim = aim_for(metric_), .limits = limits_for_a_question(), .stop = stop_});
    open_questions_ += is_verdict(result.status) ? 0 : 1;
    return result.status == Status::solved ? std::optional(replay(here, result.route))
                                           : std::nullopt;
}

}  // namespace sokoscope
