#include "solver/engines/greedy_search.h"

#include "solver/prune/pi_corral.h"

namespace sokoscope::solver {

GreedySearch::GreedySearch(ThreadContext& context, SearchDirection direction)
    : context_(context),
      meter_(context.meter()),
      direction_(direction),
      tables_(context.tables(direction)),
      assignment_(context.maze(), tables_.distances, meter_),
      visits_(meter_),
      open_(meter_.memory()) {
    const Maze& maze = context.maze();
    for (const Cell player : context.first_players(direction)) {
        add(maze.situation(maze.targets(reverse(direction)), player), {no_state, 0}, 0);
    }
}

std::string_view GreedySearch::name() const {
    return direction_ == SearchDirection::forward ? "best-first search"
                                                  : "backward best-first search";
}

void GreedySearch::add(const Situation& situation, Node parent, int bound) {
    constexpr int bound_weight = 3;
    constexpr int depth_weight = 1;
    constexpr int region_weight = 10;
    const StoredStateId id = context_.transpositions().add(situation, direction_, parent.state);
    if (!visits_.add(id)) {
        ++meter_.counters().duplicates;
        return;
    }
    ++meter_.counters().visited;
    const int regions = context_.maze().count_regions(situation.boxes);
    meter_.charge((20 + 10 * regions) * situation.boxes.word_count());
    open_.push(depth_weight * parent.depth + bound_weight * bound + region_weight * regions,
               {id, parent.depth + 1});
}

Outcome GreedySearch::step() {
    TranspositionTable& transpositions = context_.transpositions();
    if (transpositions.solution()) {
        return Outcome::solved;
    }
    if (open_.empty()) {
        return Outcome::unsolvable;
    }
    meter_.count_expansion();
    meter_.charge(work_to_visit(context_.maze().word_count()));
    const Node node = open_.pop();
    const Situation situation = transpositions.situation(node.state);
    if (const Pruner::Rule rule = tables_.pruner.broken_rule(situation, std::nullopt)) {
        ++(meter_.counters().*rule);
    } else if (assignment_.bound(situation.boxes, situation.reach.first()) == unreachable) {
        ++meter_.counters().pruned_by_matching;
    } else {
        expand(node, situation);
    }
    return transpositions.solution() ? Outcome::solved : Outcome::searching;
}

void GreedySearch::expand(Node node, const Situation& situation) {
    const MoveGenerator& generator = tables_.generator;
    context_.show(direction_, situation);
    for (const Cell box : urgent_boxes(generator, situation, meter_)) {
        assignment_.lift_quickly(box);
        for (const Side side : all_sides) {
            if (!generator.can_move(situation, {box, side})) {
                continue;
            }
            const int bound = assignment_.bound_with_box_at(box + generator.travel(side), side);
            if (bound == unreachable) {
                ++meter_.counters().pruned_by_matching;
            } else {
                add(generator.after(situation, {box, side}), node, bound);
            }
        }
    }
}

}  // namespace sokoscope::solver
