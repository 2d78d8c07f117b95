#include "classroom/trace/trace.h"

#include <algorithm>
#include <array>
#include <utility>

#include "classroom/trace/trace_builder.h"
#include "core/replay.h"
#include "deadlock/detector.h"
#include "graph/edge.h"

namespace sokoscope {
namespace {

// A board does not say how it was reached. It is taken to have come the cheapest way known, or, if
// it comes again, by the latest edge.
void link_boards(Trace& trace) {
    std::vector<TraceLine> offers(trace.states.size());
    std::vector<bool> is_printed(offers.size());
    for (LineIndex index = 0; index < trace.lines.size(); ++index) {
        TraceLine& line = trace.lines[index];
        if (line.state == no_such_state || (index > 0 && offers[line.state].parent == no_line)) {
            continue;
        }
        const TraceLine& offer = offers[line.state];
        line = {line.number, line.state,  offer.parent,    offer.depth, offer.cost,
                line.h,      line.player, offer.direction, offer.pushes};
        is_printed[line.state] = true;
        for (const StateSpace::Edge& edge : trace.states.known_edges_from(line.state)) {
            TraceLine& next = offers[edge.to];
            if (next.parent == no_line || is_printed[edge.to] ||
                line.cost + edge.cost < next.cost) {
                next = {.parent = index,
                        .depth = line.depth + 1,
                        .cost = line.cost + edge.cost,
                        .direction = edge.direction,
                        .pushes = edge.pushed_to.has_value()};
            }
        }
    }
}

// A search ends at its first win, unless new states follow.
void drop_what_follows_a_win(Trace& trace) {
    constexpr int enough_to_go_on = 3;
    std::vector<bool> is_printed(trace.states.size());
    LineIndex win = no_line;
    int new_states = 0;
    for (LineIndex index = 0; index < trace.lines.size(); ++index) {
        const TraceLine& line = trace.lines[index];
        if (win != no_line && line.depth == 0 && line.state == 0) {
            break;  // Another search starts.
        }
        if (line.state != no_such_state && !is_printed[line.state]) {
            is_printed[line.state] = true;
            new_states +=
                win != no_line && line.parent != no_line && !trace.is_solved(index) ? 1 : 0;
            const bool is_reached = index == 0 || trace.has_paths || line.parent != no_line;
            win = win == no_line && is_reached && trace.is_solved(index) ? index : win;
        }
    }
    if (win != no_line && new_states < enough_to_go_on) {
        trace.lines.resize(win + 1);
        trace.cut_short = false;
        if (trace.illegal && trace.illegal->line > win) {
            trace.illegal.reset();
        }
    }
}

// Paths are linked as they are read, so the last one needs its link again.
void drop_replayed_paths(TraceBuilder& builder) {
    Trace& trace = builder.trace;
    const std::size_t count = trace.lines.size();
    if (count == 0 || !trace.is_solved(count - 1)) {
        return;
    }
    const Route solution = trace.route_to(count - 1);
    const LineIndex parent = trace.lines.back().parent;
    const StateId before = parent == no_line ? no_such_state : trace.lines[parent].state;
    builder.drop_replayed_solution();
    if (trace.lines.size() < count) {
        trace.lines.back().parent =
            std::ranges::find(trace.lines, before, &TraceLine::state) - trace.lines.begin();
        trace.own_routes[trace.lines.size() - 1] = solution;
    }
}

void read_positions(TraceBuilder& builder, bool of_boards) {
    Trace& trace = builder.trace;
    const std::vector<BoxWeight>& weights = trace.level().start.weights;
    if (std::ranges::adjacent_find(weights, std::not_equal_to()) != weights.end()) {
        throw TraceError("positions do not tell boxes of different weight apart: print the moves",
                         0);
    }
    trace.has_paths = false;
    of_boards ? read_boards(builder) : read_coordinates(builder);
    // The start may be left out, or be shown once more before the search.
    const auto starts =
        std::ranges::find_if(trace.lines, [](const TraceLine& line) { return line.state != 0; }) -
        trace.lines.begin();
    if (starts == 0 && !trace.lines.empty()) {
        trace.lines.insert(trace.lines.begin(),
                           TraceLine{.state = 0, .player = trace.level().start.player});
    } else if (starts > 1) {
        trace.lines.erase(trace.lines.begin(), trace.lines.begin() + starts - 1);
    }
    if (trace.illegal) {
        trace.illegal->line += 1 - starts;
    }
    builder.drop_replayed_solution();
    link_boards(trace);
}

// Boards are levels, unless the first is the start of this one and a move or a push leads to the
// second.
bool opens_with_a_move(std::string_view text, const Level& level) {
    try {
        return std::ranges::any_of(std::array{Metric::moves, Metric::pushes}, [&](Metric metric) {
            const Trace trace = read_trace({text}, level, {.metric = metric});
            return trace.lines.size() > 1 && trace.lines[0].number != 0 &&
                   trace.lines[1].parent == 0;
        });
    } catch (const TraceError&) {
        return false;
    }
}

// Goes on from where the route ends, through states that are one edge apart.
Route continued(Route route, const Trace& trace, const std::vector<StateId>& states) {
    const Level& level = trace.level();
    const Route rest = route_along(
        level.starting_at(replay(level, route).end), trace.states.metric(), states.size() + 1,
        [&](std::size_t edge) { return trace.states.position(states[edge - 1]); });
    route.insert(route.end(), rest.begin(), rest.end());
    return route;
}

}  // namespace

std::vector<LineIndex> Trace::first_lines() const {
    std::vector<LineIndex> first(states.size(), no_line);
    for (LineIndex line = lines.size(); line-- > 0;) {
        if (lines[line].state != no_such_state) {
            first[lines[line].state] = line;
        }
    }
    return first;
}

Position Trace::position(LineIndex line) const {
    Position position = states.position(lines[line].state);
    position.player = lines[line].player;
    return position;
}

Route Trace::route_to(LineIndex line) const {
    std::vector<StateId> chain;
    for (; !own_routes.contains(line) && lines[line].parent != no_line; line = lines[line].parent) {
        chain.push_back(lines[line].state);
    }
    std::ranges::reverse(chain);
    return continued(own_routes.contains(line) ? own_routes.at(line) : Route(), *this, chain);
}

Route Trace::route_through(LineIndex line, StateId to) const {
    return continued(route_to(line), *this, {to});
}

std::size_t Trace::memory_bytes() const {
    constexpr std::size_t bytes_of_a_route = 128;
    return states.store().memory_bytes() + lines.size() * sizeof(TraceLine) +
           own_routes.size() * bytes_of_a_route;
}

Trace read_trace(const TraceText& text, const Level& level, const Assignment& assignment,
                 std::size_t memory_bytes) {
    TraceBuilder builder{{StateSpace(level, assignment.metric, assignment.real_costs())},
                         text,
                         assignment,
                         memory_bytes};
    Trace& trace = builder.trace;
    const TraceCensus census(text.text, assignment.keys);
    if (census.form == PrintedLine::Form::path) {
        const std::size_t most_lines = std::ranges::count(text.text, '\n') + 2;
        trace.lines.reserve(std::min(most_lines, memory_bytes / 2 / sizeof(TraceLine)));
        read_paths(builder, census.label);
        drop_replayed_paths(builder);
    } else {
        read_positions(builder, census.form == PrintedLine::Form::row);
    }
    // A right search may have nothing to expand.
    if (trace.lines.empty() && !trace.cut_short && !trace.states.is_solved(0) &&
        !find_deadlock(level.board, level.start)) {
        throw TraceError(
            "no line is a state: print the moves from the start, such as ulDr, or - for none", 0);
    }
    drop_what_follows_a_win(trace);
    return std::move(trace);
}

bool looks_like_trace(std::string_view text, const Level& level) {
    text = text.substr(0, bytes_that_tell_a_trace);
    const TraceCensus census(text, {});
    if (census.boards > 1 || census.form == PrintedLine::Form::coordinates) {
        return opens_with_a_move(text, level);
    }
    // A solution that is broken into lines has long ones.
    constexpr std::size_t longest_first_path = 40;
    PrintedLines lines(text, {});
    for (const PrintedLine* line = lines.next(); line != nullptr; line = lines.next()) {
        if (line->form == PrintedLine::Form::path && line->label == census.label) {
            const bool is_start = line->h || line->route.empty();
            return is_start
                       ? census.paths > census.boards && (line->label.empty() || census.paths > 1)
                       : census.boards == 0 && census.paths > 1 &&
                             line->route.size() <= (line->label.empty() ? longest_first_path : 1);
        }
    }
    return false;
}

}  // namespace sokoscope
