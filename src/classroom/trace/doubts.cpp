#include "classroom/trace/doubts.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "classroom/trace/follower.h"
#include "core/words.h"

namespace sokoscope {
namespace {

std::size_t lines_where(const Trace& trace, const auto& holds) {
    return std::ranges::count_if(trace.lines, holds);
}

std::optional<Doubt> doubt_about_paths(const Trace& trace, const Assignment& assignment) {
    const std::size_t legal =
        lines_where(trace, [](const TraceLine& line) { return line.state != no_such_state; });
    const std::size_t orphans = lines_where(
        trace, [](const TraceLine& line) { return line.depth > 0 && line.parent == no_line; });
    const bool by_pushes = assignment.metric == Metric::pushes;
    if (!by_pushes && orphans > 0 && trace.lines_ending_in_a_walk == 0 && legal > 1 &&
        trace.lines[0].depth == 0) {
        return Doubt{"A search by pushes",
                     "Every path ends in a push, so this is a search by pushes. Judge it with "
                     "--metric pushes.",
                     "metric:pushes"};
    }
    if (by_pushes && trace.lines_ending_in_a_walk > 1 && 3 * trace.lines_ending_in_a_walk > legal) {
        return Doubt{"A search by moves",
                     "Many paths end in a step that pushes nothing, so this is a search by moves. "
                     "Judge it with --metric moves.",
                     "metric:moves"};
    }
    std::size_t starts = 0;
    for (LineIndex line = 0; line < trace.lines.size(); ++line) {
        starts += trace.lines[line].state == 0 && trace.lines[line].depth == 0 &&
                          !trace.own_routes.contains(line)
                      ? 1
                      : 0;
    }
    if (starts > 2 && !assignment.deepens) {
        const std::string name = trace.lines.back().has_h() ? "idastar" : "ids";
        return Doubt{"The search starts again",
                     fmt::format("The search starts {} times, as iterative deepening does. If it "
                                 "is that, judge it with --algorithm {}.",
                                 starts, name),
                     "algorithm:" + name};
    }
    if (starts > 1 && !assignment.deepens) {
        return Doubt{"The search starts again",
                     "Two lines have an empty path, so this may be two searches, or one from both "
                     "ends. Only one search from the start can be judged."};
    }
    if (2 * orphans > legal && legal > 2) {
        return Doubt{"The paths do not follow from each other",
                     "Most paths lead through states that were never printed. Print the whole path "
                     "of every state that is expanded."};
    }
    return std::nullopt;
}

}  // namespace

std::optional<Doubt> doubt_about_form(const Trace& trace, const Assignment& assignment) {
    if (assignment.algorithm == Algorithm::bidirectional) {
        return Doubt{"A search from both ends", "A search from both ends cannot be judged."};
    }
    if (trace.has_paths) {
        return doubt_about_paths(trace, assignment);
    }
    if (assignment.deepens) {
        return Doubt{"Deepening needs paths",
                     "Positions do not show the rounds of iterative deepening. Print the moves "
                     "from the start."};
    }
    for (LineIndex line = 1; line < (trace.illegal ? trace.illegal->line : trace.lines.size());
         ++line) {
        if (trace.lines[line].parent == no_line) {
            return Doubt{
                "A position follows from no other",
                fmt::format(
                    "No {} leads to the position on line {} from one before it. The search may go "
                    "backward or from both ends, or have another --metric. That cannot be judged.",
                    assignment.metric == Metric::pushes ? "push" : "move",
                    with_commas(trace.lines[line].number))};
        }
    }
    return std::nullopt;
}

std::optional<Doubt> doubt_about_evidence(Exhibit& exhibit, const Assignment& assignment) {
    constexpr std::size_t lines_of_chatter = 12;
    const Trace& trace = exhibit.trace;
    if (const std::optional<Status> halt = exhibit.truth->allowance().halt();
        halt || exhibit.open_questions > 0) {
        return Doubt{
            "The check reached a limit",
            halt ? fmt::format("The check {}.", describe(*halt))
                 : fmt::format("For {}, the check reached a limit before it knew the truth.",
                               counted(exhibit.open_questions, "state", "states"))};
    }
    if (trace.skipped > trace.lines.size() + lines_of_chatter) {
        return Doubt{"Most lines could not be read",
                     "Most lines are not states. Print only the moves from the start, such as "
                     "ulDr, or - for none."};
    }
    if (trace.cut_short) {
        return Doubt{"The trace is cut short",
                     "The trace is cut short, so it does not show how the search ends."};
    }
    for (LineIndex line = 1; assignment.uses_h() && line < trace.lines.size(); ++line) {
        const TraceLine& printed = trace.lines[line];
        if (printed.state != no_such_state && !printed.has_h() && !trace.is_solved(line) &&
            exhibit.can_win(printed.state)) {
            return Doubt{"h is not printed",
                         fmt::format("Line {} has no h, so the order of {} cannot be checked. "
                                     "Print it after the moves, as in \"ulD h=3\".",
                                     with_commas(printed.number), title_of(assignment.algorithm))};
        }
    }
    return std::nullopt;
}

bool is_only_a_solution(Trace& trace) {
    if (trace.lines.empty() || trace.illegal || trace.cut_short) {
        return false;
    }
    for (LineIndex line = 1; line < trace.lines.size(); ++line) {
        if (trace.lines[line].parent != line - 1) {
            return false;
        }
    }
    const StateId last = trace.lines.back().state;
    return trace.states.is_solved(last) ||
           std::ranges::any_of(trace.states.edges_from(last), [&](const StateSpace::Edge& edge) {
               return trace.states.is_solved(edge.to);
           });
}

bool is_led_by_known_h(Exhibit& exhibit, const Assignment& assignment) {
    return assignment.uses_h() && exhibit.trace.lines[0].has_h() &&
           std::ranges::any_of(all_heuristics, [&](HeuristicKind kind) {
               std::shared_ptr<Heuristic> heuristic = make_heuristic(kind, exhibit.truth->level());
               if (kind == HeuristicKind::none || exhibit.first_h_unlike(*heuristic)) {
                   return false;
               }
               std::swap(exhibit.known_h, heuristic);
               const bool fits = !first_unexplained(exhibit, assignment, {});
               std::swap(exhibit.known_h, heuristic);
               return fits;
           });
}

}  // namespace sokoscope
