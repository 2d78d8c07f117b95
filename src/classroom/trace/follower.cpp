#include "classroom/trace/follower.h"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <queue>
#include <set>
#include <tuple>
#include <unordered_map>

namespace sokoscope {
namespace {

// What the visited set and the frontier hold for one key.
struct KeySlot {
    StateId state = no_such_state;  // The first that had this key.
    float g = INFINITY;             // By the cheapest edge so far.
    float first_g = INFINITY;
    float expanded_g = INFINITY;
    LineIndex first_from = no_line;
    LineIndex cheapest_from = no_line;
    LineIndex last_from = no_line;
    // A right search has one copy of a state. A faulty one may have several.
    std::uint16_t copies = 0;
    std::uint16_t copies_due = 0;
    std::uint16_t copies_taken = 0;
    bool is_shared = false;  // Another state has had the key too.
};

struct WaitingKey {
    double priority = 0;
    std::uint32_t slot = 0;
    LineIndex from = no_line;
    float g = 0;
    bool by_push = false;

    bool operator<(const WaitingKey& other) const {
        return std::tie(other.priority, other.from, other.slot) < std::tie(priority, from, slot);
    }
};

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
          // An admissible h is at most the true distance, which so stands in for one that is not
          // printed.
          bounds_h_(set_.needs_admissible_h() && !program.has_any_h && exhibit.truth->is_whole() &&
                    std::ranges::count(exhibit.h_faults, FaultKind::overestimate, &Fault::kind) ==
                        0 &&
                    program.priority_of({.h = 1}, set_) >= program.priority_of({}, set_)),
          is_excused_(program.priority != nullptr || program.edge_cost != nullptr ||
                      program.adds_h_to_g || program.has_any_h || program.is_goal ||
                      program.tests_goal_early || (wants_all && !exhibit.h_faults.empty())) {}

    std::vector<Fault> follow() {
        for (; at_ < trace_.lines.size() && !is_over_; ++at_) {
            if (at_ % 1024 == 0 && exhibit_.truth->allowance().halt()) {
                complain({.line = at_, .is_proved = false}, !wants_all_);
                return faults_;
            }
            gs_.push_back(NAN);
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
    bool has_copies() const {
        return program_.visited == Visited::too_late || program_.visited == Visited::none;
    }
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

    std::uint32_t slot_of(const SearchNode* node, StateId state) {
        const std::uint32_t slot =
            program_.key
                ? slots_by_key_.try_emplace(program_.key(*node), slots_by_key_.size()).first->second
                : state;
        slots_.resize(std::max<std::size_t>(slots_.size(), slot + 1));
        return slot;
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
        const std::uint32_t index = slot_of(node, line().state);
        KeySlot& slot = slots_[index];
        const double g = gs_[at_] = static_cast<float>(g_of_line(slot));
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
            goal_ = {priority_of_line(slot, g), line().cost, line().parent, line().state};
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
            mark_expanded(slot, g);
        }
        last_goal_.reset();
        for (const StateSpace::Edge& edge : trace_.states.edges_from(line().state)) {
            offer(edge);
        }
    }

    void mark_expanded(KeySlot& slot, double g) const {
        slot.state = slot.copies == 0 ? line().state : slot.state;
        slot.copies = std::max(slot.copies, ++slot.copies_taken);
        slot.expanded_g = std::min(slot.expanded_g, static_cast<float>(g));
        slot.g = std::min(slot.g, slot.expanded_g);
    }

    double h_of(LineIndex index) const {
        return index == no_line ? 0 : set_.h_weight * trace_.lines[index].h;
    }

    double g_of_line(const KeySlot& slot) {
        const LineIndex parent = line().parent;
        if (!trace_.has_paths && slot.copies > 0) {
            // A board is the cheapest of its copies that still wait.
            const auto copy = copy_gs_.lower_bound({line().state, 0});
            return copy != copy_gs_.end() && copy->first == line().state
                       ? copy_gs_.extract(copy).value().second
                       : slot.g;
        }
        const double printed = set_.minds_costs() || set_.uses_h() ? line().cost : line().depth;
        if (parent == no_line || (program_.edge_cost == nullptr && !program_.adds_h_to_g)) {
            // A path that is read off parents is too short while one of them waits to be reopened.
            return set_.algorithm == Algorithm::astar && slot.copies > 0 && !program_.key
                       ? std::max<double>(printed, slot.g)
                       : printed;
        }
        return program_.g_after(gs_[parent], h_of(parent), line().cost - trace_.lines[parent].cost,
                                line().pushes, set_);
    }

    // A stack may hold a state where it was first found or where it was last. A line gets the
    // benefit of that doubt, and so does a state that waits.
    double priority_of_line(const KeySlot& slot, double g) const {
        const LineIndex parent = trace_.has_paths ? line().parent : slot.cheapest_from;
        const double h =
            line().has_h() || !trace_.is_solved(at_) || !set_.needs_admissible_h() ? h_of(at_) : 0;
        return program_.priority_of(
            {program_.visited == Visited::first_rank_kept ? slot.first_g : g, h,
             parent == no_line ? 0 : gs_[parent], h_of(parent), 1.0 * slot.last_from},
            set_);
    }

    bool may_repeat(const KeySlot& slot, double g) {
        if (set_.keep_duplicates || has_copies()) {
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
            const bool is_dearer = g > slot.g || (program_.visited == Visited::first_path_kept &&
                                                  trace_.has_paths && line().cost < slot.g);
            complain({FaultKind::out_of_order, Proof::longer_path, at_, line().state,
                      slot.cheapest_from, g, slot.g},
                     is_dearer && exhibit_.can_win(line().state));
        }
        const double priority = priority_of_line(slot, g);
        while (const std::optional<WaitingKey> due = take_due(priority - rounding(), &slot)) {
            complain(about(*due, Proof::overtakes, priority));
            if (is_over_) {
                return;
            }
        }
    }

    Fault about(const WaitingKey& due, Proof proof, double found) const {
        const StateId other = slots_[due.slot].state;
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
        while (!waiting_.empty() && waiting_.top().priority < priority) {
            const WaitingKey due = waiting_.top();
            waiting_.pop();
            KeySlot& slot = slots_[due.slot];
            const int taken = slot.copies_taken + (&slot == being_taken ? 1 : 0);
            const bool waits = has_copies() ? ++slot.copies_due > taken
                                            : taken < slot.copies &&
                                                  (due.g <= slot.g ||
                                                   program_.visited == Visited::first_rank_kept);
            const bool is_news =
                faults_.empty() || std::ranges::count(faults_, about(due, Proof::overtakes, 0).kind,
                                                      &Fault::kind) == 0;
            if (waits && is_news && exhibit_.can_win(slot.state)) {
                return due;
            }
        }
        return std::nullopt;
    }

    double h_of_offer(const SearchNode* node, StateId state) {
        if (!set_.uses_h()) {
            return 0;
        }
        if (program_.h || exhibit_.known_h) {
            return program_.h ? program_.h(*node) : exhibit_.known_h->value_of(node->position);
        }
        // h may depend on the way to a state, as when the boxes are in a list.
        if (const LineIndex first = exhibit_.first_line(state);
            first != no_line &&
            (!trace_.has_paths || set_.deepens ||
             (program_.key && set_.metric != Metric::pushes && !program_.has_any_h) ||
             trace_.lines[first].parent == at_)) {
            return trace_.lines[first].h;
        }
        return bounds_h_ ? *exhibit_.distance(state)
               : trace_.states.is_solved(state) && set_.needs_admissible_h() && !program_.has_any_h
                   ? 0.0
                   : NAN;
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

    void offer(const StateSpace::Edge& edge) {
        const SearchNode* node = looks_at_nodes_ ? &nodes_.of_edge(at_, edge) : nullptr;
        if (node != nullptr && is_dropped(*node)) {
            is_excused_ = true;
            return;
        }
        const std::uint32_t index = slot_of(node, edge.to);
        KeySlot& slot = slots_[index];
        const auto g = static_cast<float>(
            program_.g_after(gs_[at_], h_of(at_), edge.cost, edge.pushed_to.has_value(), set_));
        const bool is_goal_state = is_goal(node, edge.to);
        const bool waits = store(slot, edge.to, g);
        if (waits && has_copies() && !trace_.has_paths) {
            copy_gs_.emplace(edge.to, g);
        }
        if (!waits && !is_goal_state) {
            return;
        }
        Ranks ranks{g, set_.h_weight * h_of_offer(node, edge.to), gs_[at_], h_of(at_),
                    1.0 * (has_copies() ? at_ : slot.first_from)};
        const double priority = program_.priority_of(ranks, set_);
        if (waits) {
            // One whose rank is not known is due only before the search gives up.
            waiting_.push({std::isnan(priority) ? DBL_MAX : priority, index, at_, g,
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

    // Returns whether the state must now be expanded.
    bool store(KeySlot& slot, StateId state, float g) {
        const bool is_new = slot.copies == 0;
        const bool is_cheaper = g < slot.g;
        const bool is_closed = slot.copies_taken > 0;
        slot.last_from = at_;
        if (is_new) {
            slot = {state, g, g, INFINITY, at_, at_, at_, 1};
            return true;
        }
        if (slot.state != state || (is_cheaper && program_.visited == Visited::first_path_kept)) {
            slot.is_shared = slot.is_shared || slot.state != state;
            slot.g = slot.state != state ? std::min(slot.g, g) : slot.g;
            is_excused_ = true;
            return false;
        }
        if (is_cheaper) {
            slot.g = g;
            slot.cheapest_from = at_;
        }
        if (has_copies() || (is_cheaper && is_closed &&
                             (program_.visited == Visited::always_reopens || set_.deepens))) {
            const bool joins =
                (program_.visited != Visited::too_late || !is_closed) && slot.copies < UINT16_MAX;
            slot.copies = has_copies() ? slot.copies + (joins ? 1 : 0) : slot.copies_taken + 1;
            return joins;
        }
        is_excused_ = is_excused_ ||
                      (is_cheaper && program_.visited == (is_closed ? Visited::never_reopens
                                                                    : Visited::first_rank_kept));
        return is_cheaper && !is_closed && program_.visited != Visited::first_rank_kept;
    }

    void judge_depth_first(KeySlot& slot, double g) {
        LineIndex above = at_ == 0 ? no_line : at_ - 1;
        while (above != no_line && above != line().parent) {
            above = trace_.lines[above].parent;
        }
        complain(FaultKind::out_of_order, Proof::not_depth_first,
                 above != line().parent && minds_order_);
        complain(FaultKind::expanded_twice, Proof::repeats,
                 program_.visited == Visited::first_path_kept && slot.copies_taken > 0);
        if (program_.visited == Visited::first_path_kept) {
            slot.g = static_cast<float>(g);
        }
        // IDA* may print a state before it finds it past the limit, but then that one has no child.
        const LineIndex within = set_.uses_h() ? line().parent : at_;
        if (within != no_line) {
            round_limit_ =
                std::fmax(round_limit_, gs_[within] + (set_.uses_h() ? h_of(within) : 0));
        }
    }

    // A whole round expands each state within its limit by the cheapest path that it has found.
    void finish_round() {
        --at_;
        while (!waiting_.empty() &&
               waiting_.top().priority <=
                   round_limit_ - (set_.uses_h() ? 2 * trace_.h_rounding : 0)) {
            const WaitingKey due = waiting_.top();
            waiting_.pop();
            const KeySlot& slot = slots_[due.slot];
            const bool is_missed = program_.visited == Visited::first_path_kept
                                       ? slot.copies_taken == 0
                                       : due.g < slot.expanded_g;
            if (is_missed && minds_order_ && exhibit_.can_win(slot.state)) {
                complain({FaultKind::missed_state, Proof::overtakes, at_ + 1, slot.state, due.from,
                          round_limit_, due.priority});
            }
        }
        ++at_;
        waiting_ = {};
        slots_.clear();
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
    bool bounds_h_;
    bool is_excused_;  // Whether a mistake of the program may have cost it the best solution.

    LineIndex at_ = 0;
    bool is_over_ = false;
    bool minds_order_ = true;
    std::vector<float> gs_;  // By line.
    std::vector<KeySlot> slots_;
    std::unordered_map<std::uint64_t, std::uint32_t> slots_by_key_;
    std::multiset<std::pair<StateId, float>> copy_gs_;
    std::priority_queue<WaitingKey> waiting_;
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
