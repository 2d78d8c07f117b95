#include "classroom/trace/overestimate.h"

#include <algorithm>

#include "graph/state_graph.h"

namespace sokoscope {
namespace {

constexpr std::size_t most_states_to_measure = 1'000'000;
constexpr std::size_t bytes_a_measured_state = 200;
constexpr std::chrono::seconds time_for_single_lines{2};

}  // namespace

std::optional<Overestimate> first_overestimate(const Trace& trace, Witness& witness) {
    const StateSpace& states = trace.states;
    std::vector<LineIndex> suspects;
    for (LineIndex line = 0; line < trace.lines.size(); ++line) {
        if (trace.lines[line].h > 0 && trace.lines[line].state != no_such_state) {
            suspects.push_back(line);
        }
    }
    if (suspects.empty()) {
        return std::nullopt;
    }
    const StateGraph graph = explore(
        StateSpace(states.level(), states.metric(), states.costs()), RuleSet::all(),
        std::min(most_states_to_measure, witness.limits().memory_bytes / bytes_a_measured_state),
        [&] { return witness.halt().has_value(); });
    const auto judge = [&](LineIndex line) -> std::optional<Overestimate> {
        const Position position = states.position(trace.lines[line].state);
        std::optional<int> distance;
        if (graph.is_whole) {
            distance = graph.distance(position);
        } else if (const std::optional<Replay> win = witness.best_win_from(position)) {
            distance = length_of(*win, states.metric());
        }
        if (distance && *trace.lines[line].h > *distance + trace.h_rounding) {
            return Overestimate{line, *distance};
        }
        return std::nullopt;
    };

    // Singly, the last lines get half of the time: they are the nearest to a win, and so the
    // quickest.
    for (const bool from_the_end : {false, true}) {
        const Clock::time_point deadline = Clock::now() + time_for_single_lines;
        std::size_t judged = 0;
        for (; judged < suspects.size() &&
               (graph.is_whole || (Clock::now() < deadline && !witness.halt()));
             ++judged) {
            if (const auto found =
                    judge(suspects[from_the_end ? suspects.size() - 1 - judged : judged])) {
                return found;
            }
        }
        suspects.erase(suspects.begin(), suspects.begin() + static_cast<std::ptrdiff_t>(judged));
    }
    witness.leave_open(suspects.size());
    return std::nullopt;
}

}  // namespace sokoscope
