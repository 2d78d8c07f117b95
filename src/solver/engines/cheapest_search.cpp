#include "solver/engines/cheapest_search.h"

#include <algorithm>

namespace sokoscope::solver {

CheapestSearch::CheapestSearch(ThreadContext& context)
    : context_(context),
      maze_(context.maze()),
      meter_(context.meter()),
      tables_(context.tables(SearchDirection::forward)),
      assignment_(maze_, tables_.distances, meter_),
      states_(maze_, StateTable::Holds::whole_positions, meter_),
      nodes_(meter_.memory()),
      weight_orders_(meter_.memory()),
      node_of_(meter_.memory()),
      scaled_rows_(meter_.memory()),
      open_(meter_.memory()) {
    add(maze_.start_boxes(), maze_.start_player(),
        {maze_.start_weights().begin(), maze_.start_weights().end()}, no_state, 0);
}

// The assignment bound, with each push counted at the cost of pushing that box.
int CheapestSearch::bound(const Bitboard& boxes, Cell player, const Weights& weights) {
    // A large sum must not be mistaken for `unreachable`, so the scale is limited. A smaller scale
    // gives a weaker bound, but it is still a lower bound.
    const int most_scale =
        std::max(1, unreachable / (4 * maze_.floor().count()) / std::max(maze_.box_count(), 1));
    rows_.clear();
    for (const Cell box : boxes) {
        const int* row = tables_.distances.row_for_player(box, player);
        const int scale = std::min(1 + weights[rows_.size()], most_scale);
        const auto [scaled, is_new] = scaled_rows_.try_emplace({row, scale});
        for (int column = 0; is_new && column < tables_.distances.columns(); ++column) {
            scaled->second.push_back(row[column] >= unreachable ? row[column]
                                                                : row[column] * scale);
        }
        rows_.push_back(scaled->second.data());
    }
    meter_.charge(60 * rows_.size());
    return assignment_.bound(boxes, rows_);
}

void CheapestSearch::add(const Bitboard& boxes, Cell player, const Weights& weights, NodeId parent,
                         int cost) {
    const int ahead = bound(boxes, player, weights);
    if (ahead == unreachable) {
        meter_.counters().pruned_by_matching += parent == no_state ? 0 : 1;
        return;
    }
    const auto order = weight_orders_.try_emplace(weights, weight_orders_.size()).first;
    const Node node{states_.insert(boxes, player).id, &order->first, parent, cost};
    const auto [place, is_new] =
        node_of_.try_emplace(std::uint64_t{node.state} << 32 | order->second, nodes_.size());
    if (is_new) {
        nodes_.push_back(node);
    } else if (cost < nodes_[place->second].cost) {
        nodes_[place->second] = node;
    } else {
        ++meter_.counters().duplicates;
        return;
    }
    meter_.counters().visited += parent == no_state ? 0 : 1;
    open_.push({cost + ahead, ahead}, {place->second, cost});
}

Outcome CheapestSearch::step() {
    meter_.charge(work_to_visit(maze_.word_count()));
    if (open_.empty()) {
        return Outcome::unsolvable;
    }
    const auto [id, cost] = open_.pop();
    if (cost != nodes_[id].cost) {
        return Outcome::searching;
    }
    const StoredState state = states_[nodes_[id].state];
    if (maze_.is_solved(state.boxes)) {
        goal_ = id;
        return Outcome::solved;
    }
    meter_.count_expansion();
    const Situation situation = maze_.situation(state.boxes, state.player);
    if (const Pruner::Rule rule = tables_.pruner.broken_rule(situation, std::nullopt)) {
        ++(meter_.counters().*rule);
    } else {
        expand(id, state, situation);
    }
    return Outcome::searching;
}

void CheapestSearch::expand(NodeId id, const StoredState& state, const Situation& situation) {
    context_.show(SearchDirection::forward, situation);
    maze_.walk_distances(maze_.just(state.player), situation.reach, walks_);
    meter_.charge(work_to_measure_walks(maze_.word_count()));
    const Node node = nodes_[id];
    std::ptrdiff_t rank = 0;
    for (const Cell box : state.boxes) {
        const BoxWeight weight = (*node.weights)[rank];
        for (const Side side : all_sides) {
            if (!tables_.generator.can_move(situation, {box, side})) {
                continue;
            }
            const Cell to = box + tables_.generator.travel(side);
            Bitboard moved = state.boxes;
            moved.move(box, to);
            std::ptrdiff_t new_rank = 0;
            for (const Cell other : moved) {
                new_rank += other < to ? 1 : 0;
            }
            Weights weights = *node.weights;
            weights.erase(weights.begin() + rank);
            weights.insert(weights.begin() + new_rank, weight);
            add(moved, box, weights, id, node.cost + walks_[box + maze_.offset(side)] + 1 + weight);
        }
        ++rank;
    }
}

Path CheapestSearch::solution() const {
    Path path;
    for (NodeId id = goal_; id != no_state; id = nodes_[id].parent) {
        path.push_back(states_[nodes_[id].state]);
    }
    std::ranges::reverse(path);
    return path;
}

}  // namespace sokoscope::solver
