#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "classroom/mistakes/causes.h"
#include "classroom/trace/trace.h"
#include "classroom/trace/truth.h"

namespace sokoscope {

// Something in a trace that a program would not print, whatever its order of successors, its
// tie-breaks and its sound pruning.
struct Fault {
    enum class Proof : std::uint8_t {
        breaks_rules,
        repeats,
        overtakes,        // `other` can be won, and was due before this line.
        longer_path,      // A cheaper path to this state was known.
        orphan,           // Its path leads through a state that was not expanded before.
        not_depth_first,  // Its parent is not on the path of the line before.
        too_long,         // The solution is not a best one.
        stops_early,      // The trace ends while `other`, which can be won, is due.
        h_too_high,
        h_differs,
        goes_on,  // This line is solved, and more follow.
    };

    FaultKind kind = FaultKind::illegal_move;
    Proof proof = Proof::breaks_rules;
    LineIndex line = 0;
    StateId other = no_such_state;
    LineIndex other_from = no_line;  // The line whose edge leads to `other`.
    double found = 0;                // The line's rank, g or h, or the length of its solution.
    double bound = 0;                // What it should have kept to.
    // It is not, if the file may just have lost its end.
    bool is_proved = true;
};

// The states that a program has met in a run over many cases, by their coordinates. Each has the
// first case that found it, and the first that expanded it.
struct EarlierCases {
    struct Met {
        std::size_t found = SIZE_MAX;
        std::size_t expanded = SIZE_MAX;
    };
    std::unordered_map<std::uint64_t, Met> states;

    static std::uint64_t key_of(const Board& board, const Position& position);
};

// One trace, with what is known about its states. It refers to the truth.
class Exhibit {
public:
    Exhibit(Trace read, Truth& about)
        : trace(std::move(read)), truth(&about), first_lines_(trace.first_lines()) {}

    LineIndex first_line(StateId state) const {
        return state < first_lines_.size() ? first_lines_[state] : no_line;
    }
    bool comes_after(StateId state, LineIndex line) const;

    // Where a limit leaves a question open, these answer false or nothing, and count it.
    bool can_win(StateId state);
    std::optional<int> distance(StateId state);

    // Checks every printed h against the truth, and against the heuristic that was set.
    void check_h(const Assignment& assignment);
    // Whether every printed h is that heuristic's, times the factor.
    std::optional<Fault> first_h_unlike(Heuristic& heuristic, int factor = 1) const;

    Trace trace;
    Truth* truth;
    std::size_t open_questions = 0;
    std::vector<Fault> h_faults;
    std::shared_ptr<Heuristic>
        known_h;  // Gives the h of states that are not printed. It may be null.
    const EarlierCases* earlier = nullptr;
    std::size_t case_index = 0;

private:
    std::optional<Fault> first_overestimate();

    std::vector<LineIndex> first_lines_;  // By state.
    std::vector<int> distances_;          // By state. It is -1 until it is known.
};

// The nodes of a trace as a program sees them. Each is valid until the next call. It refers to
// both.
class TraceNodes {
public:
    TraceNodes(const Trace& trace, const Program& program) : trace_(trace), program_(program) {}

    // The lines must be asked for in their order, each before its edges.
    const SearchNode& of_line(LineIndex line);
    const SearchNode& of_edge(LineIndex from, const StateSpace::Edge& edge);

private:
    void fill(LineIndex from, StateId state, Cell player, Direction direction, bool pushes);

    const Trace& trace_;
    const Program& program_;
    SearchNode node_{.level = &trace_.level()};
    LineIndex unpacked_ = no_line;    // The line that `node_.before` is of.
    std::vector<Cell> listed_boxes_;  // Of all lines so far.
};

}  // namespace sokoscope
