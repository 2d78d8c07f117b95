#include "classroom/trace/exhibit.h"

#include <algorithm>
#include <utility>

namespace sokoscope {

std::uint64_t EarlierCases::key_of(const Board& board, const Position& position) {
    const auto place = [&](Cell cell) {
        return board.y_of(cell) * (max_grid_side + 1) + board.x_of(cell) + 1;
    };
    std::uint64_t key = place(position.player);
    for (const Cell box : position.boxes) {
        key = key * 0x9E3779B97F4A7C15 + place(box);
    }
    return key;
}

bool Exhibit::comes_after(StateId state, LineIndex line) const {
    return first_line(state) != no_line && first_line(state) > line;
}

bool Exhibit::can_win(StateId state) {
    if (truth->is_whole()) {
        return distance(state) != Truth::doomed;
    }
    const std::optional<bool> answer = truth->can_win(trace.states.position(state));
    open_questions += answer ? 0 : 1;
    return answer.value_or(false);
}

std::optional<int> Exhibit::distance(StateId state) {
    distances_.resize(trace.states.size(), -1);
    if (distances_[state] < 0) {
        distances_[state] = truth->distance(trace.states.position(state)).value_or(-1);
    }
    open_questions += distances_[state] < 0 ? 1 : 0;
    return distances_[state] < 0 ? std::nullopt : std::optional(distances_[state]);
}

std::optional<Fault> Exhibit::first_h_unlike(Heuristic& heuristic, int factor) const {
    for (LineIndex line = 0; line < trace.lines.size(); ++line) {
        if (trace.lines[line].state != no_such_state && trace.lines[line].has_h()) {
            const int h = heuristic.value_of(trace.position(line));
            if (h != infinite_h && static_cast<double>(trace.lines[line].h) != 1.0 * h * factor) {
                return Fault{.kind = FaultKind::other_h,
                             .proof = Fault::Proof::h_differs,
                             .line = line,
                             .found = trace.lines[line].h,
                             .bound = 1.0 * h};
            }
        }
    }
    return std::nullopt;
}

// On a large level the last lines come first, because they are the nearest to a win.
std::optional<Fault> Exhibit::first_overestimate() {
    const auto count = static_cast<LineIndex>(trace.lines.size());
    for (LineIndex step = 0; step < count; ++step) {
        const LineIndex line = truth->is_whole() ? step : count - 1 - step;
        const TraceLine& printed = trace.lines[line];
        const double h = printed.h - trace.h_rounding;
        if (printed.state == no_such_state || !(h > 0) ||
            (!truth->is_whole() && h <= truth->least_distance(trace.position(line)))) {
            continue;
        }
        if (const std::optional<int> left = distance(printed.state);
            left && *left != Truth::doomed && h > *left) {
            return Fault{.kind = FaultKind::overestimate,
                         .proof = Fault::Proof::h_too_high,
                         .line = line,
                         .found = printed.h,
                         .bound = 1.0 * *left};
        }
    }
    return std::nullopt;
}

void Exhibit::check_h(const Assignment& assignment) {
    if (const auto fault = assignment.needs_admissible_h() ? first_overestimate() : std::nullopt) {
        h_faults.push_back(*fault);
    }
    if (assignment.uses_h() && assignment.heuristic) {
        known_h = make_heuristic(*assignment.heuristic, truth->level());
        if (const std::optional<Fault> fault = first_h_unlike(*known_h)) {
            // The heuristics count pushes, so they may be multiplied by what a push costs.
            if (first_h_unlike(*known_h, assignment.real_costs().push)) {
                h_faults.push_back(*fault);
            }
            known_h.reset();
        }
    }
}

void TraceNodes::fill(LineIndex from, StateId state, Cell player, Direction direction,
                      bool pushes) {
    const StateStore& store = trace_.states.store();
    const std::size_t boxes = trace_.level().start.boxes.size();
    node_.state = state;
    store.unpack(store[state], node_.position);
    node_.position.player = player;
    node_.direction = direction;
    node_.pushed_to = pushes ? trace_.level().board.neighbour(player, direction) : 0;
    if (from == no_line) {
        node_.before = node_.position;
        node_.listed_boxes = node_.position.boxes;
        node_.depth = 0;
    } else {
        const TraceLine& parent = trace_.lines[from];
        if (from != unpacked_) {
            store.unpack(store[parent.state], node_.before);
            node_.before.player = parent.player;
        }
        const auto listed = listed_boxes_.begin() + static_cast<std::ptrdiff_t>(from * boxes);
        node_.listed_boxes.assign(listed, listed + static_cast<std::ptrdiff_t>(boxes));
        program_.move_listed_box(node_.listed_boxes, pushes ? player : 0, node_.pushed_to);
        node_.depth = parent.depth + 1;
        node_.direction_before = parent.direction;
    }
    unpacked_ = from;
}

const SearchNode& TraceNodes::of_line(LineIndex line) {
    const TraceLine& printed = trace_.lines[line];
    fill(printed.parent, printed.state, printed.player, printed.direction,
         printed.pushes && printed.parent != no_line);
    listed_boxes_.resize(line * node_.listed_boxes.size());
    listed_boxes_.insert(listed_boxes_.end(), node_.listed_boxes.begin(), node_.listed_boxes.end());
    return node_;
}

const SearchNode& TraceNodes::of_edge(LineIndex from, const StateSpace::Edge& edge) {
    const Board& board = trace_.level().board;
    const Cell player = edge.pushed_to ? board.neighbour(*edge.pushed_to, opposite(edge.direction))
                                       : board.neighbour(trace_.lines[from].player, edge.direction);
    fill(from, edge.to, player, edge.direction, edge.pushed_to.has_value());
    return node_;
}

}  // namespace sokoscope
