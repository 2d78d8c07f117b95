#include "classroom/trace/truth.h"

#include <algorithm>
#include <cstdlib>

namespace sokoscope {

std::optional<Status> Allowance::halt() const {
    if (stop_.stop_requested()) {
        return Status::cancelled;
    }
    if (limits_.seconds &&
        std::chrono::duration<double>(Clock::now() - began_).count() >= *limits_.seconds) {
        return Status::time_limit;
    }
    return std::nullopt;
}

SolveOptions Allowance::for_one_question(Aim aim) const {
    constexpr double share = 1.0 / 4;
    SolveOptions options{.aim = aim, .limits = limits_, .shorten = aim != Aim::any, .stop = stop_};
    options.limits.memory_bytes /= 4;
    if (limits_.seconds) {
        *options.limits.seconds *= halt() ? 0 : share;
    }
    return options;
}

Truth::Truth(const Level& level, const Assignment& assignment, const Allowance& allowance)
    : metric_(assignment.metric),
      allowance_(allowance),
      asked_(level, metric_, assignment.real_costs()),
      asked_to_win_(level, Metric::pushes),
      detector_(asked_.level().board) {}

bool Truth::is_whole() {
    constexpr std::size_t most_states = 10'000'000;
    constexpr std::size_t bytes_of_a_state = 4 * 40;  // It may take a quarter of the memory.
    if (!graph_) {
        const Clock::time_point began = Clock::now();
        const std::chrono::duration<double> share(allowance_.limits().seconds.value_or(60) / 4);
        graph_ = explore(StateSpace(level(), metric_, asked_.costs()), RuleSet::all(),
                         {std::min(metric_ == Metric::pushes ? most_states / 10 : most_states,
                                   allowance_.limits().memory_bytes / bytes_of_a_state)},
                         [&] { return allowance_.halt() || Clock::now() - began > share; });
        if (!graph_->is_whole) {
            graph_ = StateGraph{StateSpace(level(), metric_)};
        }
    }
    return graph_->is_whole;
}

std::optional<bool> Truth::can_win(const Position& position) {
    if (is_whole()) {
        return distance(position) != doomed;
    }
    const StateId state = asked_to_win_.add({position.player, position.boxes});
    wins_.resize(asked_to_win_.size());
    if (!wins_[state] && detector_.check_position(position)) {
        wins_[state] = false;
    } else if (!wins_[state] && !allowance_.halt()) {
        const Status status =
            solve(level().starting_at(position), allowance_.for_one_question(Aim::any)).status;
        wins_[state] = is_verdict(status) ? std::optional(status == Status::solved) : std::nullopt;
    }
    return wins_[state];
}

std::optional<int> Truth::distance(const Position& position) {
    if (is_whole()) {
        return graph_->distance(position).value_or(doomed);
    }
    const StateId state = asked_.add(position);
    distances_.resize(asked_.size());
    if (!distances_[state] && asked_.costs() == EdgeCosts{} && !allowance_.halt()) {
        const Level here = level().starting_at(position);
        const SolveResult result = solve(here, allowance_.for_one_question(aim_for(metric_)));
        if (is_verdict(result.status)) {
            distances_[state] = result.status == Status::solved
                                    ? length_of(replay(here, result.route), metric_)
                                    : doomed;
        }
    }
    return distances_[state];
}

int Truth::least_distance(const Position& position) {
    if (!matching_) {
        matching_ = make_heuristic(HeuristicKind::matching, level());
    }
    const int pushes = matching_->value_of(position);
    if (pushes == 0 || pushes == infinite_h || asked_.costs().push == 0) {
        return pushes == infinite_h ? doomed : 0;
    }
    const int walk = metric_ == Metric::pushes
                         ? 0
                         : manhattan_to_nearest(level().board, position.player, position.boxes) - 1;
    return pushes + walk * asked_.costs().step;
}

std::optional<Replay> Truth::win_from(const Position& position) {
    const Level here = level().starting_at(position);
    const SolveResult result = solve(
        here,
        allowance_.for_one_question(is_whole() ? aim_for(metric_) : Aim::fewest_moves_if_easy));
    return result.status == Status::solved ? std::optional(replay(here, result.route))
                                           : std::nullopt;
}

}  // namespace sokoscope
