// A right search may skip a doomed state, or come to it late, so every charge about order rests on
// a state that can be won. No sound rule prunes such a state, nor any state on a path to it: once
// its parent is expanded, it is on the frontier of every right search.

#include "classroom/trace/faults.h"

#include <algorithm>
#include <array>
#include <queue>
#include <utility>

#include "classroom/trace/overestimate.h"

namespace sokoscope {
namespace {

class FaultFinder {
public:
    FaultFinder(FollowedSearch& search, Witness& witness)
        : search_(search), trace_(search.trace()), options_(search.options()), witness_(witness) {}

    std::optional<Fault> find() {
        if (options_.algorithm == Algorithm::astar && finds_shortest(options_)) {
            overestimate_ = first_overestimate(trace_, witness_);
        }
        for (at_ = 0; at_ < trace_.lines.size(); ++at_) {
            if (witness_.halt()) {
                return std::nullopt;
            }
            if (std::optional<Fault> fault = judge_line()) {
                return fault;
            }
            if (trace_.states.is_solved(line().state)) {
                return judge_solution(search_.g_of(at_));
            }
            for (const StateId state : search_.expand()) {
                wait(state);
            }
        }
        if (trace_.cut_short || trace_.lines.empty()) {
            return std::nullopt;
        }
        --at_;
        return judge_end();
    }

private:
    using Proof = Fault::Proof;
    using Waiting = std::pair<double, StateId>;

    const TraceLine& line() const { return trace_.lines[at_]; }
    bool can_win(StateId state) { return witness_.can_win(trace_.states.position(state)); }

    // What the algorithm takes the least of; nothing if the trace does not show it.
    std::optional<double> priority(int g, std::optional<double> h, LineIndex generated_at) const {
        switch (options_.algorithm) {
            case Algorithm::dfs: return -static_cast<double>(generated_at);
            case Algorithm::greedy: return h;
            case Algorithm::astar:
                return h ? std::optional(g + options_.h_weight * *h) : std::nullopt;
            default: return g;
        }
    }

    // A stack may hold a state where it was first generated or where it was last: each is given
    // the benefit of that doubt.
    void wait(StateId state) {
        const FollowedSearch::Known& known = search_[state];
        const std::optional<double> h =
            known.first_line == no_line ? std::nullopt : trace_.lines[known.first_line].h;
        if (const auto key = priority(known.g, h, known.first_from); key && !known.is_expanded()) {
            waiting_.emplace(*key, state);
        }
    }

    Fault about_other(Proof proof, StateId other, Route route, int bound) const {
        const bool comes_later = other < search_.size() && search_[other].comes_after(at_);
        return {comes_later ? FaultKind::out_of_order : FaultKind::missed_state,
                proof,
                at_,
                other,
                std::move(route),
                bound};
    }

    std::optional<Fault> judge_line() {
        const StateId state = line().state;
        if (state == no_such_state) {
            return Fault{FaultKind::illegal_move, Proof::breaks_rules, at_};
        }
        if (trace_.of_boards && !search_[state].is_generated()) {
            return Fault{FaultKind::illegal_move, Proof::not_a_successor, at_};
        }
        if (search_[state].is_expanded() && !may_repeat(state)) {
            return Fault{FaultKind::expanded_twice, Proof::repeats, at_};
        }
        // A goal may be printed as soon as it is stored, ahead of its turn.
        std::optional<Fault> fault;
        if (!trace_.states.is_solved(state)) {
            fault = judge_order();
        }
        if (!fault && line().parent != no_such_state && !search_[line().parent].is_expanded()) {
            fault = about_other(Proof::orphan, line().parent, route_to_parent(), 0);
        }
        if (!fault && overestimate_ && overestimate_->line == at_) {
            fault = {.kind = FaultKind::overestimate,
                     .proof = Proof::h_too_high,
                     .line = at_,
                     .bound = overestimate_->distance};
        }
        return fault;
    }

    bool may_repeat(StateId state) {
        // How far a doomed board lay from the start is not known: its best edge may have been
        // pruned.
        return options_.keep_duplicates ||
               (uses_heuristic(options_.algorithm) &&
                (search_.g_of(at_) < search_[state].expanded_g ||
                 (trace_.of_boards && options_.algorithm == Algorithm::astar &&
                  search_[state].last_from > search_[state].first_from && !can_win(state))));
    }

    Route route_to_parent() const {
        Route route = search_.route_to_line(at_);
        const std::string lurd = replay(trace_.states.level(), route).lurd;
        route.resize(options_.metric == Metric::pushes ? lurd.find_last_of("LURD")
                                                       : lurd.size() - 1);
        return route;
    }

    std::optional<Fault> judge_order() {
        const StateId state = line().state;
        const FollowedSearch::Known& known = search_[state];
        const int g = search_.g_of(at_);
        const bool minds_g =
            options_.algorithm != Algorithm::dfs && options_.algorithm != Algorithm::greedy;
        if (minds_g && !known.is_expanded() && g > known.g && can_win(state)) {
            return Fault{FaultKind::out_of_order,
                         Proof::longer_path,
                         at_,
                         state,
                         search_.route_to_state(state),
                         known.g};
        }
        if (const auto key = priority(g, line().h, known.last_from); key && at_ > 0) {
            if (std::optional<Fault> fault =
                    overtaken_by(*key - 2 * options_.h_weight * rounding())) {
                return fault;
            }
        }
        // With an admissible h, some state of every best solution waits with an f within its
        // length.
        if (options_.algorithm == Algorithm::astar && finds_shortest(options_) && !overestimate_) {
            const std::optional<Replay>& best = best_solution();
            if (best && g + line().h.value_or(0) > length_of(*best, options_.metric) + rounding()) {
                return short_of_best(*best);
            }
        }
        return std::nullopt;
    }

    double rounding() const {
        return uses_heuristic(options_.algorithm) ? trace_.h_rounding + 1e-9 : 0;
    }

    std::optional<Fault> overtaken_by(double key) {
        std::vector<StateId> due;
        for (; !waiting_.empty() && waiting_.top().first < key; waiting_.pop()) {
            if (const StateId state = waiting_.top().second;
                !search_[state].is_expanded() && state != line().state) {
                due.push_back(state);
            }
        }
        std::ranges::stable_partition(
            due, [&](StateId state) { return search_[state].comes_after(at_); });
        const auto winnable = std::ranges::find_if(
            due, [&](StateId state) { return !witness_.halt() && can_win(state); });
        if (winnable == due.end()) {
            return std::nullopt;
        }
        return about_other(Proof::overtakes, *winnable, search_.route_to_state(*winnable),
                           search_[*winnable].g);
    }

    const std::optional<Replay>& best_solution() {
        if (!best_) {
            best_ = witness_.best_win_from(trace_.states.level().start);
        }
        return *best_;
    }

    // The first state of the solution that has not been expanded by so short a path.
    Fault short_of_best(const Replay& best) {
        const Level& level = trace_.states.level();
        Position position = level.start;
        Route route;
        StateId state = 0;
        int g = 0;
        for (const Direction direction : route_of(best.lurd)) {
            if (state >= search_.size() || search_[state].expanded_g > g) {
                break;
            }
            route.push_back(direction);
            const Step step = take_step(level.board, position, direction);
            if (step == Step::push || options_.metric != Metric::pushes) {
                g += cost_of_step(level.board, position, direction, step);
                state = trace_.states.add(position);
            }
        }
        return about_other(Proof::past_optimum, state, route, length_of(best, options_.metric));
    }

    std::optional<Fault> judge_solution(int found) {
        if (!finds_shortest(options_) || !best_solution() ||
            found <= length_of(*best_solution(), options_.metric)) {
            return std::nullopt;
        }
        Fault fault = short_of_best(*best_solution());
        fault.found = found;
        return fault;
    }

    // The goal itself is seldom printed.
    std::optional<Fault> judge_end() {
        const std::optional<StateId> goal = search_.goal();
        if (!goal) {
            return given_up();
        }
        const std::vector<StateSpace::Edge>& edges = trace_.states.edges_from(line().state);
        const bool tested_on_storing = std::ranges::any_of(
            edges, [&](const auto& edge) { return trace_.states.is_solved(edge.to); });
        const int found = search_[*goal].g;
        if (options_.algorithm != Algorithm::dfs && !uses_heuristic(options_.algorithm) &&
            !tested_on_storing) {
            if (std::optional<Fault> fault = overtaken_by(found)) {
                fault->found = found;
                return fault;
            }
        }
        return judge_solution(found);
    }

    std::optional<Fault> given_up() {
        if (!can_win(0)) {
            return std::nullopt;
        }
        std::vector<StateId> left;
        for (StateId state = 0; state < search_.size(); ++state) {
            if (search_[state].is_generated() && !search_[state].is_expanded()) {
                left.push_back(state);
            }
        }
        std::ranges::stable_sort(left, {}, [&](StateId state) { return search_[state].g; });
        const auto winnable = std::ranges::find_if(
            left, [&](StateId state) { return !witness_.halt() && can_win(state); });
        if (winnable == left.end()) {
            return std::nullopt;
        }
        return about_other(Proof::gives_up, *winnable, search_.route_to_state(*winnable),
                           search_[*winnable].g);
    }

    FollowedSearch& search_;
    Trace& trace_;
    const SearchOptions& options_;
    Witness& witness_;
    LineIndex at_ = 0;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting_;
    std::optional<Overestimate> overestimate_;
    std::optional<std::optional<Replay>> best_;  // Once it has been asked for.
};

}  // namespace

std::string_view name_of(FaultKind kind) {
    constexpr std::array<std::string_view, 5> names{"illegal-move", "expanded-twice",
                                                    "out-of-order", "missed-state", "overestimate"};
    return names[static_cast<int>(kind)];
}

std::string_view title_of(FaultKind kind) {
    constexpr std::array<std::string_view, 5> titles{"an illegal move", "a state expanded twice",
                                                     "a state out of order", "a missed state",
                                                     "h overestimates"};
    return titles[static_cast<int>(kind)];
}

std::optional<Fault> find_fault(FollowedSearch& search, Witness& witness) {
    return FaultFinder(search, witness).find();
}

}  // namespace sokoscope
