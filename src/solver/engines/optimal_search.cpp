#include "solver/engines/optimal_search.h"

#include "solver/prune/pi_corral.h"

namespace sokoscope::solver {

OptimalSearch::OptimalSearch(Workshop& workshop, Way way, Metric metric)
    : workshop_(workshop),
      maze_(workshop.maze()),
      meter_(workshop.meter()),
      way_(way),
      by_moves_(metric == Metric::moves),
      bearing_(workshop.bearing(way)),
      assignment_(maze_, bearing_.distances, meter_),
      states_(maze_, StateTable::Holds::whole_positions, meter_),
      nodes_(meter_.memory()),
      open_(meter_.memory()) {
    add_roots();
}

std::string_view OptimalSearch::name() const {
    return way_ == Way::push ? "A* search" : "backward A* search";
}

void OptimalSearch::add_roots() {
    const CellSet& boxes = maze_.targets(reverse(way_));
    if (by_moves_ && way_ == Way::pull) {
        // The last push may leave the player beside any box.
        for (const Cell player : (maze_.widened(boxes) & maze_.floor()) - boxes) {
            add(boxes, player, {}, 0);
        }
        return;
    }
    for (const Cell player : workshop_.first_players(way_)) {
        add(boxes, by_moves_ ? player : maze_.situation(boxes, player).reach.first(), {}, 0);
    }
}

// A cheaper way to a known state opens it again, so the bounds need only be admissible.
void OptimalSearch::add(const CellSet& boxes, Cell player, Node node, int bound) {
    const auto [id, is_new] = states_.insert(boxes, player);
    if (is_new) {
        nodes_.push_back(node);
    } else if (node.cost < nodes_[id].cost) {
        nodes_[id] = node;
    } else {
        ++meter_.counters().duplicates;
        return;
    }
    ++meter_.counters().visited;
    open_.push({node.cost + bound, bound}, id);
}

bool OptimalSearch::is_finished(const State& state, const Situation& situation) const {
    if (way_ == Way::push) {
        return maze_.is_solved(state.boxes);
    }
    return state.boxes == maze_.start_boxes() &&
           (by_moves_ ? state.player == maze_.start_player()
                      : situation.reach.has(maze_.start_player()));
}

Outcome OptimalSearch::step() {
    if (open_.empty()) {
        return Outcome::unsolvable;
    }
    meter_.charge(100 + 30 * maze_.word_count());
    const auto [priority, id] = open_.pop();
    const auto [total, bound] = priority;
    if (total - bound != nodes_[id].cost) {
        return Outcome::searching;
    }
    const State state = states_[id];
    const Situation situation = maze_.situation(state.boxes, state.player);
    if (is_finished(state, situation)) {
        last_ = id;
        return Outcome::solved;
    }
    meter_.count_expansion();
    if (const Pruner::Rule rule = bearing_.pruner.broken_rule(situation, std::nullopt)) {
        ++(meter_.counters().*rule);
        nodes_[id].cost = -1;  // No way to it will ever seem cheaper.
        return Outcome::searching;
    }
    if (way_ == Way::push) {
        workshop_.show(situation, (state.boxes & maze_.goals()).count());
    }
    expand(id, state, situation, total);
    return Outcome::searching;
}

void OptimalSearch::expand(StateId id, const State& state, const Situation& situation,
                           int least_total) {
    const Course& course = bearing_.course;
    const int cost = nodes_[id].cost;
    if (assignment_.bound(state.boxes, state.player) == unreachable) {
        ++meter_.counters().pruned_by_matching;
        return;
    }
    if (by_moves_) {
        CellSet here = maze_.no_cells();
        here.add(state.player);
        maze_.walk_distances(here, situation.reach, walks_);
        meter_.charge(200 * maze_.word_count());
        if (way_ == Way::pull && state.boxes == maze_.start_boxes() &&
            situation.reach.has(maze_.start_player())) {
            add(state.boxes, maze_.start_player(), {id, cost + walks_[maze_.start_player()]}, 0);
        }
    }
    for (const Cell box :
         by_moves_ ? course.shovable(situation) : urgent_boxes(course, situation, meter_)) {
        assignment_.lift(box);
        for (const Side side : all_sides) {
            if (!course.can_shove(situation, {box, side})) {
                continue;
            }
            const Cell to = box + course.travel(side);
            const int bound = assignment_.bound_with_box_at(to, side);
            if (bound == unreachable) {
                ++meter_.counters().pruned_by_matching;
                continue;
            }
            CellSet boxes = state.boxes;
            boxes.move(box, to);
            const Cell player = to + maze_.offset(side);
            const Node child{id, cost + 1 + (by_moves_ ? walks_[box + maze_.offset(side)] : 0)};
            add(boxes, by_moves_ ? player : maze_.situation(boxes, player).reach.first(), child,
                std::max(bound, least_total - child.cost));
        }
    }
}

Path OptimalSearch::solution() const {
    Path path;
    for (StateId id = last_; id != no_state; id = nodes_[id].parent) {
        path.push_back(states_[id]);
    }
    if (way_ == Way::push) {
        std::ranges::reverse(path);
    }
    return path;
}

}  // namespace sokoscope::solver
