#include "classroom/trace/trace_builder.h"

#include <algorithm>

#include "formats/moves.h"
#include "text/strings.h"

namespace sokoscope {

TraceLine& TraceBuilder::add_line(int number) {
    // Judging needs about as much again as the trace itself.
    if (trace.lines.size() % 4096 == 0 &&
        source.text.size() / 2 + trace.memory_bytes() > memory_bytes / 2) {
        throw TraceError(std::string(trace_too_large), number);
    }
    trace.cut_short = trace.says_unsolvable = false;
    return trace.lines.emplace_back(TraceLine{.number = number});
}

void TraceBuilder::note_h(TraceLine& line, const PrintedLine& printed) {
    if (!printed.h) {
        return;
    }
    constexpr double least_rounding = 1e-4;  // A float's.
    constexpr double largest = 1e30;
    line.h = static_cast<float>(std::clamp(*printed.h, -largest, largest));
    // Where 2.5 stands beside 2.236, it is the longer one that tells how they were rounded.
    if (*printed.h != std::floor(*printed.h)) {
        const double rounding = std::max(std::pow(10.0, -printed.decimals), least_rounding);
        trace.h_rounding = trace.h_rounding == 0 ? rounding : std::min(trace.h_rounding, rounding);
    }
}

bool TraceBuilder::pass_over(const PrintedLine& printed) {
    using enum PrintedLine::Form;
    const std::string_view text = trimmed(printed.text);
    if (printed.form == dots) {
        trace.cut_short = true;
    } else if (says_no_solution(text) || says_no_solution(text.substr(text.find(':') + 1))) {
        trace.says_unsolvable = true;
    } else if (printed.form != blank && printed.form != ruler && printed.form != row) {
        ++trace.skipped;
        return trace.lines.empty() ||
               !(starts_with_any_case(text, "solution") || starts_with_any_case(text, "answer"));
    }
    return true;
}

void TraceBuilder::place_pieces(TraceLine& line, Position position, std::size_t players) {
    const Level& level = trace.level();
    const auto off_floor = [&](Cell cell) { return !level.board.is_floor(cell); };
    std::ranges::sort(position.boxes);
    position.boxes.erase(std::ranges::unique(position.boxes).begin(), position.boxes.end());
    std::optional<IllegalMove> fault;
    if (players == 1 && off_floor(position.player)) {
        fault = IllegalMove::into_wall;
    } else if (std::erase_if(position.boxes, off_floor) > 0) {
        fault = IllegalMove::box_into_wall;
    } else if (players == 1 && position.boxes.size() + 1 == level.start.boxes.size()) {
        fault = IllegalMove::box_into_box;
    } else if (players != 1 || position.boxes.size() != level.start.boxes.size() ||
               position.has_box(position.player)) {
        fault = IllegalMove::pieces;
    }
    if (!fault) {
        position.weights = level.start.weights;
        line.state = trace.states.add(position);
        line.player = position.player;
    } else if (!trace.illegal) {
        position.player = off_floor(position.player) ? level.start.player : position.player;
        trace.illegal = {static_cast<LineIndex>(trace.lines.size() - 1), *fault, position};
    }
}

void TraceBuilder::drop_replayed_solution() {
    std::vector<TraceLine>& lines = trace.lines;
    if (lines.size() < 3 || assignment.deepens || !trace.is_solved(lines.size() - 1)) {
        return;
    }
    const auto leads_to = [&](StateId from, StateId to) {
        return from != no_such_state &&
               std::ranges::count(trace.states.edges_from(from), to, &StateSpace::Edge::to) > 0;
    };
    const std::vector<LineIndex> first_line = trace.first_lines();
    std::size_t first = lines.size() - 1;
    while (first > 1 && lines[first].state != 0 &&
           leads_to(lines[first - 1].state, lines[first].state) &&
           first_line[lines[first - 1].state] < first - 1) {
        --first;
    }
    if (lines[first].state == 0 || leads_to(0, lines[first].state)) {
        lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(first), lines.end() - 1);
    }
}

}  // namespace sokoscope
