#include "classroom/trace/script.h"

#include <algorithm>
#include <climits>
#include <unordered_map>
#include <utility>

#include "deadlock/detector.h"

namespace sokoscope {
namespace {

class ScriptWriter {
public:
    ScriptWriter(Trace& trace, const Assignment& assignment, std::optional<StateId> missed)
        : trace_(trace),
          assignment_(assignment),
          missed_(missed),
          detector_(trace.states.level().board) {
        follow_lines();
        infer_the_end();
    }

    TraceScript write() {
        copies_.resize(trace_.states.size());
        stored_for_.assign(end_, no_such_state);
        store(0, 0, end_ > 0 && trace_.lines[0].state == 0 ? 0 : no_line);
        for (LineIndex line = 0; line < end_ && stored_for_[line] != no_such_state; ++line) {
            const StateId state = trace_.lines[line].state;
            if (trace_.states.is_solved(state)) {
                script_.goal = stored_for_[line];
                return std::move(script_);
            }
            script_.expansions.push_back(stored_for_[line]);
            script_.line_numbers.push_back(trace_.lines[line].number);
            for (const StateSpace::Edge& edge : trace_.states.edges_from(state)) {
                script_.notes.push_back(fate_of(line, edge));
            }
        }
        if (const StateId goal = goal_.value_or(0);
            has_won_ && script_.expansions.size() == end_ && copies_[goal].id != no_such_state) {
            script_.goal = copies_[goal].id;
        }
        return std::move(script_);
    }

private:
    // A record holds a state once for each time that it is expanded. This is the newest.
    struct Copy {
        StateId id = no_such_state;
        int g = INT_MAX;
        bool has_line = false;
    };

    struct Known {
        int g = INT_MAX;  // By the cheapest edge from a line.
        LineIndex last_from = no_line;
        LineIndex first_line = no_line;
    };

    int g_of(LineIndex line) const {
        return assignment_.minds_costs() ? trace_.lines[line].cost : trace_.lines[line].depth;
    }
    int g_after(LineIndex line, const StateSpace::Edge& edge) const {
        return g_of(line) + (assignment_.minds_costs() ? edge.cost : 1);
    }

    void expand(LineIndex line) {
        const std::vector<StateSpace::Edge>& edges =
            trace_.states.edges_from(trace_.lines[line].state);
        known_.resize(trace_.states.size());
        for (const StateSpace::Edge& edge : edges) {
            Known& next = known_[edge.to];
            next = {std::min(next.g, g_after(line, edge)), line, next.first_line};
            if (trace_.states.is_solved(edge.to) && (!goal_ || next.g < known_[*goal_].g)) {
                goal_ = edge.to;
            }
        }
    }

    static std::uint64_t key_of_edge(StateId from, StateId to) {
        return std::uint64_t{from} << 32 | to;
    }

    void follow_lines() {
        known_.resize(trace_.states.size());
        std::vector<StateId> parents;
        for (const TraceLine& line : trace_.lines) {
            if (line.state == no_such_state) {
                break;
            }
            known_[line.state].first_line = std::min(known_[line.state].first_line, expanded_);
            parents.push_back(line.parent == no_line ? no_such_state
                                                     : trace_.lines[line.parent].state);
            if (trace_.states.is_solved(line.state)) {
                break;
            }
            for (const Cell box : trace_.states.position(line.state).boxes) {
                if (const std::optional<Rule> rule = detector_.rule_at(box)) {
                    unused_rules_.set(*rule, true);
                }
            }
            expand(expanded_++);
        }
        end_ = static_cast<LineIndex>(parents.size());
        next_by_same_edge_.resize(end_);
        for (LineIndex line = end_; line-- > 1;) {
            LineIndex& first =
                first_by_edge_
                    .try_emplace(key_of_edge(parents[line], trace_.lines[line].state), no_line)
                    .first->second;
            next_by_same_edge_[line] = std::exchange(first, line);
        }
    }

    void infer_the_end() {
        if (expanded_ == 0) {
            has_won_ = trace_.states.is_solved(0);
            return;
        }
        const LineIndex last = expanded_ - 1;
        const Algorithm algorithm = assignment_.algorithm;
        const bool ran_to_end = !trace_.cut_short && end_ == trace_.lines.size();
        if (const std::optional<StateId> goal = goal_; goal && ran_to_end) {
            has_won_ = known_[*goal].last_from == last ||
                       (traits_of(algorithm).finds_shortest && known_[*goal].g >= g_of(last));
        }
        if (ran_to_end && !has_won_ && end_ == expanded_) {
            due_below_ = INT_MAX;
        } else if (algorithm == Algorithm::bfs || algorithm == Algorithm::ucs) {
            due_below_ = g_of(last);
        }
    }

    // The next line after this one that comes by the edge.
    LineIndex take_line(LineIndex from, StateId to) {
        const auto found = first_by_edge_.find(key_of_edge(trace_.lines[from].state, to));
        if (found == first_by_edge_.end() || found->second == no_line || found->second <= from) {
            return no_line;
        }
        return std::exchange(found->second, next_by_same_edge_[found->second]);
    }

    void assign(Copy& copy, LineIndex line) {
        copy.has_line = line != no_line;
        if (copy.has_line) {
            stored_for_[line] = copy.id;
        }
    }

    void store(StateId state, int g, LineIndex line) {
        copies_[state] = {static_cast<StateId>(script_.h.size()), g};
        assign(copies_[state], line);
        const LineIndex with_h = line != no_line ? line : known_[state].first_line;
        const bool has_h = with_h != no_line && trace_.lines[with_h].has_h();
        script_.h.push_back(
            has_h ? static_cast<int>(std::clamp<double>(trace_.lines[with_h].h, 0, infinite_h))
                  : -1);
    }

    Note fate_of(LineIndex from, const StateSpace::Edge& edge) {
        const LineIndex line = take_line(from, edge.to);
        const int g = g_after(from, edge);
        Copy& copy = copies_[edge.to];
        const bool is_stored = copy.id != no_such_state;
        if (is_stored && !copy.has_line && g < copy.g &&
            traits_of(assignment_.algorithm).keeps_shorter_paths) {
            copy.g = g;
            assign(copy, line);
            return Note::shorter_path;
        }
        if (line == no_line && is_stored) {
            return Note::duplicate;
        }
        if (line == no_line && was_dropped(edge)) {
            const std::optional<Rule> rule =
                edge.pushed_to
                    ? detector_.check_push(trace_.states.position(edge.to), *edge.pushed_to)
                    : std::nullopt;
            if (rule) {
                script_.rules.set(*rule, true);
            }
            return rule ? note_of_prune(*rule) : Note::duplicate;
        }
        store(edge.to, g, line);
        return Note::stored;
    }

    bool was_dropped(const StateSpace::Edge& edge) const {
        const std::optional<Rule> rule = detector_.rule_at(edge.pushed_to.value_or(0));
        return known_[edge.to].first_line == no_line &&
               (known_[edge.to].g < due_below_ || edge.to == missed_ ||
                (rule && !unused_rules_.contains(*rule)));
    }

    Trace& trace_;
    const Assignment& assignment_;
    std::vector<Known> known_;     // By state.
    std::optional<StateId> goal_;  // The cheapest that an edge leads to.
    LineIndex expanded_ = 0;
    std::optional<StateId> missed_;
    DeadlockDetector detector_;
    RuleSet unused_rules_ = RuleSet::none();  // Some line breaks these.
    LineIndex end_ = 0;
    bool has_won_ = false;
    int due_below_ = 0;  // A g.
    std::unordered_map<std::uint64_t, LineIndex> first_by_edge_;
    std::vector<LineIndex> next_by_same_edge_;
    std::vector<Copy> copies_;         // By state of the trace.
    std::vector<StateId> stored_for_;  // By line.
    TraceScript script_;
};

}  // namespace

TraceScript script_of(Trace& trace, const Assignment& assignment, std::optional<StateId> missed) {
    return ScriptWriter(trace, assignment, missed).write();
}

}  // namespace sokoscope
