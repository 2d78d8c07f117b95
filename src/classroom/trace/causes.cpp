#include "classroom/trace/causes.h"

#include <algorithm>
#include <array>

namespace sokoscope {
namespace {

constexpr std::size_t most_repeats_to_compare = 200;
constexpr std::size_t most_missed_to_compare = 40;

bool has_h(const Trace& trace) {
    return std::ranges::any_of(trace.lines,
                               [](const TraceLine& line) { return line.h.has_value(); });
}

Cause unknown_cause() {
    return {"unknown", ""};
}

Cause cause_of_illegal_move(const Fault& fault, const Trace& trace) {
    if (fault.proof == Fault::Proof::not_a_successor) {
        return unknown_cause();
    }
    switch (trace.illegal->kind) {
        case IllegalLine::Kind::box_into_box:
            return {"box-into-box",
                    "Before a push, check that the square beyond the box holds no box, as well as "
                    "no wall."};
        case IllegalLine::Kind::box_into_wall:
            return {"box-into-wall",
                    "Before a push, check that the square beyond the box is no wall."};
        case IllegalLine::Kind::into_wall:
            return {"walk-into-wall",
                    "Check the square ahead for a wall; if you do, see that rows and columns are "
                    "not swapped, and that each letter has its direction."};
        default: return unknown_cause();
    }
}

// The boxes as a list in which one that is pushed keeps its place, or else goes last.
std::vector<Cell> boxes_unsorted(const Level& level, const Route& route, bool goes_last) {
    std::vector<Cell> boxes = level.start.boxes;
    Cell player = level.start.player;
    for (const Direction direction : route) {
        player = level.board.neighbour(player, direction);
        if (const auto box = std::ranges::find(boxes, player); box != boxes.end()) {
            *box = level.board.neighbour(player, direction);
            std::rotate(box, box + 1, goes_last ? boxes.end() : box + 1);
        }
    }
    return boxes;
}

Cause cause_of_repeats(const FollowedSearch& search) {
    const Trace& trace = search.trace();
    const Level& level = trace.states.level();
    std::vector<LineIndex> repeats;
    for (LineIndex line = 0; line < trace.lines.size() && repeats.size() < most_repeats_to_compare;
         ++line) {
        const StateId state = trace.lines[line].state;
        if (state != no_such_state && search[state].first_line != line &&
            (trace.of_boards || !uses_heuristic(search.options().algorithm) ||
             search.g_of(line) >= search.g_of(search[state].first_line))) {
            repeats.push_back(line);
        }
    }
    const auto first_of = [&](LineIndex line) {
        return search[trace.lines[line].state].first_line;
    };
    const auto all = [&](const auto& holds) { return std::ranges::all_of(repeats, holds); };

    if (!trace.of_boards &&
        all([&](LineIndex line) { return search.g_of(line) < search.g_of(first_of(line)); })) {
        return {"reopens-needlessly",
                "It comes again because a shorter path to it turned up. Only A* may need that: "
                "here, a visited state stays visited."};
    }
    if (repeats.size() == 1 && trace.lines[repeats[0]].state == 0 &&
        (trace.of_boards || trace.lines[repeats[0]].depth > 0)) {
        return {"start-unmarked",
                "Only the start comes twice: mark it as visited before the loop."};
    }
    if (trace.states.metric() == Metric::pushes) {
        if (std::ranges::any_of(repeats, [&](LineIndex line) {
                return trace.lines[line].moves.size() == 1 && trace.lines[line].depth == 0;
            })) {
            return {
                "metric:moves",
                "These are the states of a search by moves. By pushes, a walk makes no new state."};
        }
        if (all([&](LineIndex line) {
                return trace.lines[line].player != trace.lines[first_of(line)].player;
            })) {
            return {"key-with-exact-player",
                    "The two differ only in where the player stands within one region. By pushes "
                    "they are one state: put the region's first square in the key."};
        }
    }
    const auto differ_in_order = [&](bool goes_last) {
        return all([&](LineIndex line) {
            return boxes_unsorted(level, search.route_to_line(line), goes_last) !=
                   boxes_unsorted(level, search.route_to_line(first_of(line)), goes_last);
        });
    };
    if (!trace.of_boards && (differ_in_order(false) || differ_in_order(true))) {
        return {"key-with-box-order",
                "The two differ only in which box stands where. Sort the boxes, or keep them in a "
                "set, before you make the key."};
    }
    // A copy that was generated after the first had left the frontier got past any visited set.
    const bool all_waited_together = all([&](LineIndex line) {
        const StateId parent = trace.lines[line].parent;
        return trace.lines[line].state != 0 &&
               (trace.of_boards || search[parent].first_line < first_of(line));
    });
    if (all_waited_together) {
        return {
            "visited-too-late",
            "It joined the frontier twice before it left it. Mark a state as visited when you add "
            "it, or skip it when you take it a second time, and print only after that test."};
    }
    return {
        "no-visited-set",
        "States come back after they were expanded, so your visited set does not know them again: "
        "it is missing, or its key holds the path or the depth, or is compared by identity."};
}

// Another search that the trace would be right for.
std::optional<Cause> other_algorithm(const FollowedSearch& search, Witness& witness) {
    struct Mix {
        Algorithm stated;
        Algorithm written;
        std::string_view name;
        std::string_view sentence;
    };
    using enum Algorithm;
    constexpr std::string_view stack =
        "The states come in the order of a depth-first search: you take from the end that you add "
        "to. A queue takes from the other.";
    constexpr std::array<Mix, 10> mixes{{
        {bfs, astar, "algorithm:astar",
         "The lines have an h, and the trace is right for A*: judge it as that."},
        {bfs, greedy, "algorithm:greedy",
         "The lines have an h, and the trace is right for greedy search: judge it as that."},
        {bfs, dfs, "stack-for-queue", stack},
        {dfs, bfs, "queue-for-stack",
         "The states come in the order of a breadth-first search: a stack takes from the end that "
         "you add to."},
        {ucs, bfs, "weights-ignored",
         "The states come in order of their moves, not of their cost: a push costs 1 plus the "
         "weight of its box."},
        {ucs, dfs, "stack-for-queue", stack},
        {astar, ucs, "h-ignored",
         "The states come in order of g alone: order the frontier by g + h."},
        {astar, greedy, "g-ignored",
         "The states come in order of h alone, as in greedy search: order the frontier by g + h."},
        {astar, dfs, "stack-for-queue", stack},
        {greedy, astar, "g-added",
         "The states come in order of g + h, as in A*: greedy search goes by h alone."},
    }};
    for (const Mix& mix : mixes) {
        SearchOptions options = search.options();
        if (mix.stated != options.algorithm ||
            ((uses_heuristic(mix.stated) || uses_heuristic(mix.written)) &&
             !has_h(search.trace()))) {
            continue;
        }
        options.algorithm = mix.written;
        if (FollowedSearch other(search.trace(), options);
            !find_fault(other, witness) && !witness.halt()) {
            return Cause{std::string(mix.name), std::string(mix.sentence), true};
        }
    }
    return std::nullopt;
}

// The winnable states that never came, though they were due.
std::vector<StateId> missed_states(const Fault& fault, const FollowedSearch& search,
                                   Witness& witness) {
    const Trace& trace = search.trace();
    const Algorithm algorithm = search.options().algorithm;
    int due_below = 0;
    if (!search.goal() && !trace.cut_short) {
        due_below = INT_MAX;
    } else if (algorithm == Algorithm::bfs || algorithm == Algorithm::ucs) {
        const LineIndex last = search.place() - 1;
        const StateId state = trace.lines[last].state;
        due_below = search.g_of(
            last > 0 && (state == no_such_state || trace.states.is_solved(state)) ? last - 1
                                                                                  : last);
    }
    std::vector<StateId> missed;
    for (StateId state = 0;
         state < search.size() && missed.size() < most_missed_to_compare && !witness.halt();
         ++state) {
        const FollowedSearch::Known& known = search[state];
        if (known.is_generated() && !known.is_expanded() && known.cheapest_from != no_line &&
            (state == fault.other ||
             (known.g < due_below && witness.can_win(trace.states.position(state))))) {
            missed.push_back(state);
        }
    }
    return missed;
}

// Mistakes that only show where paths differ in more than their number of edges, or h steers.
std::optional<Cause> cause_of_dear_path(const Fault& fault, const FollowedSearch& search) {
    const Algorithm algorithm = search.options().algorithm;
    if ((algorithm != Algorithm::astar && algorithm != Algorithm::ucs) ||
        fault.other >= search.size()) {
        return std::nullopt;
    }
    const FollowedSearch::Known& other = search[fault.other];
    if (other.first_line != no_line && other.first_line < other.cheapest_from &&
        other.cheapest_from != no_line) {
        return Cause{
            "no-reopening",
            "That state was expanded by a longer path before the short one was found. Your h drops "
            "by more than a move costs, so A* must expand such a state again.",
            true};
    }
    if (other.first_g > other.g &&
        (other.first_line == no_line || search.g_of(other.first_line) == other.first_g)) {
        return Cause{"first-path-kept",
                     "You seem to keep the first path to a state. When a cheaper one is found, the "
                     "state must take it: close a state when you expand it, not when you add it.",
                     other.first_line != no_line};
    }
    return std::nullopt;
}

std::optional<Cause> cause_of_long_solution(const Fault& fault, const FollowedSearch& search) {
    if (fault.proof != Fault::Proof::past_optimum) {
        return std::nullopt;
    }
    // The goal jumped the queue if its parent was due, and the last edge is dearer than h said.
    const Trace& trace = search.trace();
    if (fault.found && search.goal()) {
        const LineIndex parent = search[*search.goal()].cheapest_from;
        const bool blind = search.options().algorithm == Algorithm::ucs || trace.lines[parent].h ||
                           trace.states.metric() == Metric::cost;
        if (blind && parent + (trace.states.is_solved(trace.lines[fault.line].state) ? 1 : 0) ==
                         fault.line) {
            return Cause{"goal-test-too-early",
                         "You stop as soon as a goal is generated. Test for the goal when a state "
                         "leaves the frontier: a cheaper way to it may still be waiting."};
        }
    }
    if (search.options().algorithm == Algorithm::astar && !has_h(trace)) {
        return Cause{"overestimate",
                     "A* passes such a state over only if its h is too high, or it was pruned. "
                     "Print h with each state to see where."};
    }
    return std::nullopt;
}

// No mistake of order keeps a search from finding some solution.
bool has_given_up(const FollowedSearch& search) {
    const Trace& trace = search.trace();
    const StateId last = trace.lines.back().state;
    const bool ends_in_a_win =
        (last != no_such_state && trace.states.is_solved(last)) ||
        (search.goal() && search[*search.goal()].last_from + 1 == trace.lines.size());
    return !trace.cut_short && !ends_in_a_win && uses_heuristic(search.options().algorithm);
}

bool moves_by_whole_pushes(const Trace& trace) {
    return !trace.of_boards && trace.states.metric() != Metric::pushes && trace.lines.size() > 2 &&
           std::ranges::all_of(trace.lines, [&](const TraceLine& line) {
               return line.parent == no_such_state || trace.states.position(line.parent).boxes !=
                                                          trace.states.position(line.state).boxes;
           });
}

}  // namespace

Cause cause_of(const Fault& fault, FollowedSearch& search, Witness& witness) {
    const Trace& trace = search.trace();
    if (fault.kind == FaultKind::illegal_move) {
        return cause_of_illegal_move(fault, trace);
    }
    if (fault.kind == FaultKind::overestimate) {
        return {"overestimate",
                "A* finds the best solution only if h never overestimates. See that nothing is "
                "counted twice, and that no box is sent to a goal that it need not take."};
    }
    while (search.place() < trace.lines.size()) {
        search.expand();
    }
    if (fault.kind == FaultKind::expanded_twice) {
        return cause_of_repeats(search);
    }
    if (moves_by_whole_pushes(trace) &&
        std::ranges::any_of(trace.lines, [&](const TraceLine& line) {
            return line.parent != no_such_state && !search[line.parent].is_expanded();
        })) {
        return {"metric:pushes",
                "Every state of yours ends in a push: this is a search by pushes."};
    }
    // What the missed states share can be chance, but a whole trace seldom fits another algorithm.
    std::optional<Cause> cause = other_algorithm(search, witness);
    if (!cause) {
        cause = cause_of_dear_path(fault, search);
    }
    if (fault.kind == FaultKind::missed_state &&
        (!cause || trace.lines.size() < 4 || has_given_up(search))) {
        const std::optional<Cause> missing =
            cause_of_missing(missed_states(fault, search, witness), search);
        cause = missing ? missing : cause;
    }
    if (!cause) {
        cause = cause_of_long_solution(fault, search);
    }
    if (!cause && fault.kind == FaultKind::out_of_order &&
        traits_of(search.options().algorithm).keeps_shorter_paths) {
        return {"unknown",
                "See what orders your frontier: g must be the cost of the whole path to the state "
                "itself."};
    }
    return cause.value_or(unknown_cause());
}

}  // namespace sokoscope
