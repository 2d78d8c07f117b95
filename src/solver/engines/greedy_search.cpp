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
      open_(context.maze().cell_count() * 4, meter_.memory()) {
    const Maze& maze = context.maze();
    for (const Cell player : context.first_players(direction)) {
        add(maze.situation(maze.targets(reverse(direction)), player), no_state, 0, 0);
    }
}

std::string_view GreedySearch::name() const {
    return direction_ == SearchDirection::forward ? "best-first search"
                                                  : "backward best-first search";
}

void GreedySearch::add(const Situation& situation, StoredStateId parent, int lane, int bound) {
    constexpr int bound_weight = 3;
    constexpr int region_weight = 35;
    const StoredStateId id = context_.transpositions().add(situation, direction_, parent);
    if (!visits_.add(id)) {
        ++meter_.counters().duplicates;
        return;
    }
    ++meter_.counters().visited;
    const int regions = context_.maze().count_regions(situation.boxes);
    meter_.charge((20 + 10 * regions) * situation.boxes.word_count());
    open_.push(lane, bound_weight * bound + region_weight * regions, id);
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
    const StoredStateId state = open_.pop();
    const Situation situation = transpositions.situation(state);
    if (const Pruner::Rule rule = tables_.pruner.broken_rule(situation, std::nullopt)) {
        ++(meter_.counters().*rule);
    } else if (assignment_.bound(situation.boxes, situation.reach.first()) == unreachable) {
        ++meter_.counters().pruned_by_matching;
    } else if (is_jammed(situation)) {
        ++meter_.counters().pruned_by_corral;
    } else {
        expand(state, situation);
    }
    return transpositions.solution() ? Outcome::solved : Outcome::searching;
}

// The jam search is slow, so it examines only a sample. A pattern that it learns from one position
// then refutes many others.
bool GreedySearch::is_jammed(const Situation& situation) {
    constexpr int positions_per_sample = 128;
    constexpr std::size_t most_states = 100;
    return ++positions_ % positions_per_sample == 0 &&
           tables_.pruner.examine_closely(situation, most_states) == SubsetSearch::Finding::dead;
}

void GreedySearch::expand(StoredStateId state, const Situation& situation) {
    const MoveGenerator& generator = tables_.generator;
    context_.show(direction_, situation);
    for (const Cell box : urgent_boxes(generator, situation, meter_)) {
        assignment_.lift_roughly(box);
        for (const Side side : all_sides) {
            if (!generator.can_move(situation, {box, side})) {
                continue;
            }
            const int bound = assignment_.bound_with_box_at(box + generator.travel(side), side);
            if (bound == unreachable) {
                ++meter_.counters().pruned_by_matching;
            } else {
                add(generator.after(situation, {box, side}), state, box * 4 + side, bound);
            }
        }
    }
}

}  // namespace sokoscope::solver
