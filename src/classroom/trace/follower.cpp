#include "classroom/trace/follower.h"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "classroom/trace/shadow_ranks.h"

namespace sokoscope {
namespace {

struct FoundGoal {
    double priority = 0;
    int cost = 0;
    LineIndex from = no_line;
    StateId state = 0;
};

class Follower {
public:
    Follower(Exhibit& exhibit, const Assignment& assignment, const Program& program, bool wants_all)
        : exhibit_(exhibit),
          trace_(exhibit.trace),
          set_(assignment),
          program_(program),
          wants_all_(wants_all),
          nodes_(trace_, program),
          looks_at_nodes_(program.looks_at_nodes() || program.remembers_earlier_cases ||
                          exhibit.known_h),
          frontier_(program, assignment.deepens),
          ranks_(exhibit, assignment, program),
          is_excused_(program.priority != nullptr || program.edge_cost != nullptr ||
                      program.adds_h_to_g || program.has_any_h || program.is_goal ||
                      program.tests_goal_early ||
                      (set_.deepens && program.visited == Visited::first_path_kept) ||
                      (wants_all && !exhibit.h_faults.empty())) {}

    std::vector<Fault> follow() {
        for (; at_ < trace_.lines.size() && !is_over_; ++at_) {
            if (at_ % 1024 == 0 && exhibit_.truth->allowance().halt()) {
                complain({.line = at_, .is_proved = false}, !wants_all_);
                return faults_;
            }

            line().state == no_such_state ? meet_illegal_line() : follow_line();
        }
        if (!is_over_ && !trace_.cut_short && !trace_.lines.empty() && minds_order_) {
            --at_;
            judge_end(false);
        }
        return faults_;
    }

private:
    using Proof = Fault::Proof;
    using Visited = Program::Visited;

    const TraceLine& line() const { return trace_.lines[at_]; }
    bool goes_by_g() const {
        return program_.priority == nullptr && !program_.adds_h_to_g &&
               set_.algorithm != Algorithm::dfs && set_.algorithm != Algorithm::greedy;
    }
    double rounding() const {
        return set_.uses_h() ? 2 * set_.h_weight * trace_.h_rounding + 1e-6 : 0;
    }

    void complain(const Fault& fault, bool holds = true) {
        if (holds && std::ranges::count(faults_, fault.kind, &Fault::kind) == 0) {
            faults_.push_back(fault);
            is_over_ = !wants_all_;
        }
    }
    void complain(FaultKind kind, Proof proof, bool holds = true) {
        complain({kind, proof, at_}, holds);
    }

    bool is_goal(const SearchNode* node, StateId state) const {
        return program_.is_goal ? program_.is_goal(*node) : trace_.states.is_solved(state);
    }

    // What an illegal move leads to is outside the level's states, so the order is not judged
    // further.
    void meet_illegal_line() {
        is_over_ = program_.allows == trace_.illegal->kind;
        complain(FaultKind::illegal_move, Proof::breaks_rules, !is_over_);
        minds_order_ = false;
    }

    void follow_line() {
        if (set_.deepens && at_ > 0 && line().depth == 0) {
            finish_round();
        }
        const SearchNode* node = looks_at_nodes_ ? &nodes_.of_line(at_) : nullptr;
        KeySlot& slot = frontier_[frontier_.slot_of(node, line().state)];
        const double g = ranks_.enter(at_, slot, frontier_);
        const bool is_win = is_goal(node, line().state);
        const bool is_last = at_ + 1 == trace_.lines.size();
        if (line().depth > 0 && minds_order_) {
            complain(FaultKind::missed_state, Proof::orphan,
                     line().parent == no_line || (!wants_all_ && slot.copies == 0));
        }
        if (set_.deepens) {
            judge_depth_first(slot, g);
        } else if (slot.copies_taken > 0 && !may_repeat(slot, g)) {
            complain(FaultKind::expanded_twice, Proof::repeats);
        } else if (!is_win && at_ > 0 && minds_order_) {
            judge_order(slot, g);
        }
        if (is_win && is_last) {
            // A goal may be printed as soon as it is stored, ahead of its turn.
            goal_ = {ranks_.priority_of(at_, slot), line().cost, line().parent, line().state};
            last_goal_ = goal_->from + 1 == at_ ? goal_ : std::nullopt;
            if (at_ > 0 && minds_order_ && line().parent != no_line) {
                judge_end(true);
            }
            is_over_ = true;
            return;
        }
        complain(FaultKind::passed_goal, Proof::goes_on,
                 (is_win && at_ > 0) || (goal_ && program_.tests_goal_early));
        minds_order_ = minds_order_ && (!is_win || at_ == 0);
        if (at_ > 0 || !program_.start_unmarked) {
            ShadowFrontier::mark_expanded(slot, line().state, static_cast<float>(g));
        }
        last_goal_.reset();
        const double priority = ranks_.priority_of(at_, slot);
        for (const StateSpace::Edge& edge : trace_.states.edges_from(line().state)) {
            offer(edge, priority);
        }
    }

    bool may_repeat(const KeySlot& slot, double g) {
        if (set_.keep_duplicates || program_.keeps_copies()) {
            return set_.keep_duplicates || slot.copies_taken < slot.copies ||
                   slot.copies == UINT16_MAX;
        }
        // How far a doomed board lay from the start is not known: its best edge may have been
        // pruned.
        return program_.may_reopen(set_) &&
               (g < slot.expanded_g ||
                (!trace_.has_paths && set_.minds_costs() && slot.last_from > slot.first_from &&
                 !exhibit_.can_win(line().state)));
    }

    void judge_order(const KeySlot& slot, double g) {
        if (slot.copies_taken == 0 && slot.copies > 0 && !slot.is_shared && goes_by_g()) {
            const bool is_costlier = g > slot.g || (program_.visited == Visited::first_path_kept &&
                                                    trace_.has_paths && line().cost < slot.g);
            complain({FaultKind::out_of_order, Proof::longer_path, at_, line().state,
                      slot.cheapest_from, g, slot.g},
                     is_costlier && exhibit_.can_win(line().state));
        }
        const double priority = ranks_.priority_of(at_, slot);
        while (const std::optional<WaitingKey> due = take_due(priority - rounding(), &slot)) {
            complain(about(*due, Proof::overtakes, priority), priority > disordered_up_to_);
            if (is_over_) {
                return;
            }
        }
    }

    Fault about(const WaitingKey& due, Proof proof, double found) {
        const StateId other = frontier_[due.slot].state;
        return {
            exhibit_.comes_after(other, at_) ? FaultKind::out_of_order : FaultKind::missed_state,
            proof,
            at_,
            other,
            due.from,
            found,
            due.priority};
    }

    // The next state below this priority that can be won and still waits.
    std::optional<WaitingKey> take_due(double priority, const KeySlot* being_taken = nullptr) {
        while (const std::optional<WaitingKey> due = frontier_.take_below(priority)) {
            const bool waits = frontier_.still_waits(*due, being_taken);
            const bool is_news = faults_.empty() ||
                                 std::ranges::count(faults_, about(*due, Proof::overtakes, 0).kind,
                                                    &Fault::kind) == 0;
            if (waits && is_news && exhibit_.can_win(frontier_[due->slot].state)) {
                return due;
            }
        }
        return std::nullopt;
    }

    bool is_dropped(const SearchNode& node) const {
        if (program_.refuses(node)) {
            return true;
        }
        if (!program_.remembers_earlier_cases) {
            return false;
        }
        const auto met = exhibit_.earlier->states.find(
            EarlierCases::key_of(trace_.level().board, node.position));
        // A state that an earlier case only found may or may not have been marked.
        return met != exhibit_.earlier->states.end() &&
               (met->second.expanded < exhibit_.case_index ||
                (met->second.found < exhibit_.case_index &&
                 exhibit_.first_line(node.state) == no_line));
    }

    void offer(const StateSpace::Edge& edge, double line_priority) {
        using enum ShadowFrontier::Fate;
        const SearchNode* node = looks_at_nodes_ ? &nodes_.of_edge(at_, edge) : nullptr;
        if (node != nullptr && is_dropped(*node)) {
            is_excused_ = true;
            return;
        }
        const std::uint32_t index = frontier_.slot_of(node, edge.to);
        KeySlot& slot = frontier_[index];
        const auto g = static_cast<float>(ranks_.g_after(at_, edge));
        const bool is_goal_state = is_goal(node, edge.to);
        const ShadowFrontier::Fate fate = frontier_.store(slot, edge.to, g, at_);
        is_excused_ = is_excused_ || fate == lost || fate == left_in_place;
        if (fate == left_in_place) {
            // An entry that changes inside a heap can hold back others, up to its old priority.
            disordered_up_to_ =
                std::max(disordered_up_to_,
                         line_priority + (1 + set_.h_weight) * edge.cost + slot.highest_g - g);
        }
        if (fate == waits && program_.keeps_copies() && !trace_.has_paths) {
            frontier_.add_copy(edge.to, g);
        }
        if (fate != waits && !is_goal_state) {
            return;
        }
        Ranks ranks = ranks_.of_successor(at_, node, edge.to, g);
        ranks.age = program_.keeps_copies() ? at_ : slot.first_from;
        const double priority = program_.priority_of(ranks, set_);
        if (fate == waits) {
            // One whose rank is not known is due only before the search gives up.
            frontier_.add({std::isnan(priority) ? DBL_MAX : priority, index, at_, g,
                           edge.pushed_to.has_value()});
        }
        if (is_goal_state) {
            ranks.age = at_;
            const FoundGoal found{program_.priority_of(ranks, set_), line().cost + edge.cost, at_,
                                  edge.to};
            goal_ = !goal_ || found.priority < goal_->priority ||
                            (!(found.priority > goal_->priority) && found.cost < goal_->cost)
                        ? found
                        : goal_;
            last_goal_ = !last_goal_ || found.cost < last_goal_->cost ? found : last_goal_;
        }
    }

    void judge_depth_first(KeySlot& slot, double g) {
        LineIndex above = at_ == 0 ? no_line : at_ - 1;
        while (above != no_line && above != line().parent) {
            above = trace_.lines[above].parent;
        }
        complain(FaultKind::out_of_order, Proof::not_depth_first,
                 above != line().parent && minds_order_);
        if (program_.visited == Visited::first_path_kept) {
            // A state at the limit may be printed before it is marked.
            complain(FaultKind::expanded_twice, Proof::repeats,
                     slot.copies_taken > 0 && slot.expanded_g + ranks_.h_of(at_) < round_limit_);
            slot.g = static_cast<float>(g);
        }
        // IDA* may print a state before it finds it past the limit, but then that one has no child.
        const LineIndex within = set_.uses_h() ? line().parent : at_;
        if (within != no_line) {
            round_limit_ = std::fmax(round_limit_, ranks_.g_of(within) + ranks_.h_of(within));
        }
    }

    // A whole round expands each state within its limit by the cheapest path that it has found.
    void finish_round() {
        --at_;
        const double limit = round_limit_ - (set_.uses_h() ? 2 * trace_.h_rounding : 0);
        while (const auto due = frontier_.take_below(std::nextafter(limit, DBL_MAX))) {
            const KeySlot& slot = frontier_[due->slot];
            // A visited set may have marked the state when a path reached it beyond the limit.
            const bool is_missed =
                program_.visited == Visited::first_path_kept
                    ? slot.copies_taken == 0 && due->priority + slot.highest_g - due->g <= limit
                    : due->g < slot.expanded_g;
            if (is_missed && minds_order_ && exhibit_.can_win(slot.state)) {
                complain({FaultKind::missed_state, Proof::overtakes, at_ + 1, slot.state, due->from,
                          round_limit_, due->priority});
            }
        }
        ++at_;
        frontier_.clear();
        goal_.reset();
        round_limit_ = 0;
    }

    bool is_too_long(const FoundGoal& goal) {
        return set_.finds_shortest() && goal.cost > exhibit_.distance(0).value_or(goal.cost);
    }

    // The goal itself is seldom printed. It was either next on the frontier, or has just been
    // stored.
    void judge_end(bool goal_is_printed) {
        if (program_.allows ||
            (at_ == 0 && program_.is_goal && program_.is_goal(nodes_.of_line(0)))) {
            return;
        }
        const bool may_test_early =
            program_.tests_goal_early || !set_.minds_costs() || program_.priority != nullptr ||
            (!set_.uses_h() && set_.metric != Metric::cost && set_.costs.step == set_.costs.push);
        if (last_goal_ && (!is_too_long(*last_goal_) || (is_excused_ && may_test_early))) {
            return;
        }
        std::optional<WaitingKey> due;
        if (!set_.deepens || !goal_) {
            due = take_due(goal_ ? goal_->priority - rounding() : INFINITY);
        }
        if (goal_ && is_too_long(*goal_) && (!is_excused_ || due) &&
            (last_goal_ || goal_is_printed || !due)) {
            complain({FaultKind::missed_state, Proof::too_long, at_, goal_->state, goal_->from,
                      1.0 * goal_->cost, 1.0 * *exhibit_.distance(0)});
        } else if (due) {
            Fault fault = about(*due, Proof::stops_early, 0);
            fault.is_proved =
                goal_is_printed || trace_.says_unsolvable || (!goal_ && has_only_pushes_left(*due));
            complain(fault);
        }
    }

    // A file that has lost its end leaves steps waiting. A search that a rule has starved does not.
    bool has_only_pushes_left(const WaitingKey& first) {
        constexpr std::size_t enough_lines = 8;
        std::optional<WaitingKey> due = first;
        while (due && due->by_push) {
            due = take_due(INFINITY);
        }
        return !due && set_.metric != Metric::pushes && !set_.deepens &&
               trace_.lines.size() >= enough_lines;
    }

    Exhibit& exhibit_;
    Trace& trace_;
    const Assignment& set_;
    const Program& program_;
    bool wants_all_;
    TraceNodes nodes_;
    bool looks_at_nodes_;
    ShadowFrontier frontier_;
    ShadowRanks ranks_;
    bool is_excused_;  // Whether a mistake of the program may have cost it the best solution.

    LineIndex at_ = 0;
    bool is_over_ = false;
    bool minds_order_ = true;
    double disordered_up_to_ = -DBL_MAX;  // A priority.
    std::optional<FoundGoal> goal_;       // The one that would leave the frontier first.
    std::optional<FoundGoal> last_goal_;  // The cheapest that the latest line leads to.
    double round_limit_ = 0;
    std::vector<Fault> faults_;
};

}  // namespace

std::vector<Fault> find_faults(Exhibit& exhibit, const Assignment& assignment) {
    const Program right;
    std::vector<Fault> faults = Follower(exhibit, assignment, right, true).follow();
    faults.insert(faults.end(), exhibit.h_faults.begin(), exhibit.h_faults.end());
    std::ranges::stable_sort(faults, {}, &Fault::line);
    return faults;
}

std::optional<LineIndex> first_unexplained(Exhibit& exhibit, const Assignment& assignment,
                                           const Program& program) {
    const std::vector<Fault> faults = Follower(exhibit, assignment, program, false).follow();
    if (faults.empty()) {
        return std::nullopt;
    }
    const bool is_at_end =
        faults[0].proof == Fault::Proof::stops_early || faults[0].proof == Fault::Proof::too_long;
    return faults[0].line + (is_at_end ? 1 : 0);
}

}  // namespace sokoscope
