#include "solver/engines/half_search.h"

#include "solver/prune/pi_corral.h"

namespace sokoscope::solver {

HalfSearch::HalfSearch(ThreadContext& context, SearchDirection direction, Metric metric,
                       Meeting& best)
    : context_(context),
      maze_(context.maze()),
      meter_(context.meter()),
      direction_(direction),
      by_moves_(metric == Metric::moves),
      symmetries_(symmetries_of(maze_)),
      best_(best),
      tables_(context.tables(direction)),
      ahead_(maze_, tables_.distances, meter_),
      states_(maze_, StateTable::Holds::whole_positions, meter_),
      nodes_(meter_.memory()),
      open_(meter_.memory()) {
    if (!by_moves_) {
        symmetries_.resize(1);
    }
}

void HalfSearch::open(HalfSearch* opposite, bool alone) {
    opposite_ = opposite;
    if (!alone) {
        behind_.emplace(maze_, opposite->tables_.distances, meter_);
    }
    const Bitboard& boxes = maze_.targets(reverse(direction_));
    std::vector<Cell> players = context_.first_players(direction_);
    if (by_moves_ && direction_ == SearchDirection::backward) {
        // The last push may leave the player beside any box.
        players.clear();
        for (const Cell player : (maze_.widened(boxes) & maze_.floor()) - boxes) {
            players.push_back(player);
        }
    }
    for (const Cell player : players) {
        if (const auto bounds = bounds_of(boxes, player)) {
            add(boxes, by_moves_ ? player : maze_.situation(boxes, player).reach.first(), {},
                *bounds);
        }
    }
}

std::optional<HalfSearch::Bounds> HalfSearch::bounds_of(const Bitboard& boxes, Cell player) {
    const int ahead = ahead_.bound(boxes, player);
    if (ahead == unreachable) {
        return std::nullopt;
    }
    return Bounds{ahead, behind_ ? behind_->bound(boxes, player) : 0};
}

StoredStateId HalfSearch::add(const Bitboard& boxes, Cell player, Node node, Bounds bounds) {
    node.turn = static_cast<std::uint8_t>(canonical_turn(symmetries_, boxes, player));
    const Symmetry& symmetry = symmetries_[node.turn];
    const auto [id, is_new] =
        states_.insert(node.turn == 0 ? boxes : image_of(boxes, symmetry), symmetry[player]);
    if (is_new) {
        nodes_.push_back(node);
    } else if (node.cost < nodes_[id].cost) {
        nodes_[id] = node;
    } else {
        ++meter_.counters().duplicates;
        return no_state;
    }
    ++meter_.counters().visited;
    // This is the priority of BAE*. The true cost from our own end is known, so we know by how much
    // the bound behind falls short. That error is added to the estimate.
    const int estimate = node.cost + bounds.ahead;
    const int priority = estimate + (behind_ ? node.cost - bounds.behind : estimate);
    open_.push({priority, bounds.ahead}, {id, node.cost});
    if (direction_ == SearchDirection::forward && bounds.ahead == 0 && node.cost < best_.cost &&
        maze_.is_solved(boxes)) {
        best_ = {node.cost, {id}};
    }
    return id;
}

void HalfSearch::look_across(const Bitboard& boxes, Cell player, StoredStateId own, int cost) {
    if (opposite_ == nullptr) {
        return;
    }
    const int turn = canonical_turn(symmetries_, boxes, player);
    const auto other = opposite_->states_.find(
        turn == 0 ? boxes : image_of(boxes, symmetries_[turn]), symmetries_[turn][player]);
    if (other && cost + opposite_->nodes_[*other].cost < best_.cost) {
        best_ = {cost + opposite_->nodes_[*other].cost, {own, turn}, {*other}};
        if (direction_ == SearchDirection::backward) {
            std::swap(best_.forward, best_.backward);
        }
    }
}

void HalfSearch::expand_next() {
    meter_.charge(work_to_visit(maze_.word_count()));
    const auto [id, cost] = open_.pop();
    if (cost != nodes_[id].cost) {
        return;
    }
    meter_.count_expansion();
    const StoredState state = states_[id];
    const Situation situation = maze_.situation(state.boxes, state.player);
    if (const Pruner::Rule rule = tables_.pruner.broken_rule(situation, std::nullopt)) {
        ++(meter_.counters().*rule);
    } else if (bounds_of(state.boxes, state.player)) {
        expand(id, state, situation);
    }
}

void HalfSearch::expand(StoredStateId id, const StoredState& state, const Situation& situation) {
    const MoveGenerator& generator = tables_.generator;
    context_.show(direction_, situation);
    if (by_moves_) {
        maze_.walk_distances(maze_.just(state.player), situation.reach, walks_);
        meter_.charge(work_to_measure_walks(maze_.word_count()));
    }
    for (const Cell box :
         by_moves_ ? generator.movable(situation) : urgent_boxes(generator, situation, meter_)) {
        ahead_.lift(box);
        if (behind_) {
            behind_->lift(box);
        }
        for (const Side side : all_sides) {
            if (generator.can_move(situation, {box, side})) {
                add_successor(id, state.boxes, {box, side});
            }
        }
    }
}

void HalfSearch::add_successor(StoredStateId id, const Bitboard& boxes, BoxMove box_move) {
    const Cell stand = box_move.box + maze_.offset(box_move.side);
    const Cell to = box_move.box + tables_.generator.travel(box_move.side);
    const int cost = nodes_[id].cost + (by_moves_ ? walks_[stand] : 0);
    Bounds bounds{ahead_.bound_with_box_at(to, box_move.side)};
    if (bounds.ahead == unreachable) {
        ++meter_.counters().pruned_by_matching;
        return;
    }
    if (cost + 1 + bounds.ahead >= best_.cost) {
        return;
    }
    bounds.behind = behind_ ? behind_->bound_with_box_at(to, box_move.side) : 0;
    Bitboard moved = boxes;
    moved.move(box_move.box, to);
    const Cell player = to + maze_.offset(box_move.side);
    if (by_moves_) {
        // The other half undoes this push, so its state has the player where the push begins.
        look_across(boxes, stand, id, cost);
        add(moved, player, {id, cost + 1}, bounds);
        return;
    }
    const Cell region = maze_.situation(moved, player).reach.first();
    if (const StoredStateId child = add(moved, region, {id, cost + 1}, bounds); child != no_state) {
        look_across(moved, region, child, cost + 1);
    }
}

Path HalfSearch::path_from(Meeting::End end) const {
    Path path;
    Symmetry view = symmetries_[end.turn];
    for (StoredStateId id = end.state; id != no_state; id = nodes_[id].parent) {
        const StoredState state = states_[id];
        path.push_back({image_of(state.boxes, view), view[state.player]});
        if (nodes_[id].turn != 0) {
            Symmetry parents_view = symmetries_[nodes_[id].turn];
            for (Cell& cell : parents_view) {
                cell = view[cell];
            }
            view = std::move(parents_view);
        }
    }
    return path;
}

}  // namespace sokoscope::solver
