#include "solver/prune/pruner.h"

namespace sokoscope::solver {

Pruner::Pruner(const Course& course, Meter& meter)
    : course_(course),
      meter_(meter),
      frozen_walls_(course, meter),
      patterns_(course.maze(), meter),
      corrals_(course, patterns_, meter),
      jams_(course, patterns_, meter) {}

SubsetSearch::Finding Pruner::examine_closely(const Situation& situation, std::size_t most_states) {
    return course_.maze().spare_boxes() > 0 ? SubsetSearch::Finding::won
                                            : jams_.examine(situation, most_states);
}

Pruner::Rule Pruner::broken_rule(const Situation& situation, std::optional<Cell> moved) {
    if (moved ? patterns_.match_at(situation, *moved) : patterns_.match(situation)) {
        return &SolveCounters::pruned_by_corral;
    }
    if (const Rule rule = broken_by_frozen_boxes(situation)) {
        return rule;
    }
    if (course_.maze().spare_boxes() == 0 && corrals_.finds_deadlock(situation)) {
        return &SolveCounters::pruned_by_corral;
    }
    return nullptr;
}

Pruner::Rule Pruner::broken_by_frozen_boxes(const Situation& situation) {
    const Maze& maze = course_.maze();
    const Situation frozen = frozen_part(course_, situation, meter_);
    if (frozen.boxes.empty()) {
        return nullptr;
    }
    const int lost_boxes = (frozen.boxes - course_.targets()).count();
    const int lost_targets = (course_.targets() - frozen.boxes - frozen.reach).count();
    if (lost_boxes > maze.spare_boxes() || lost_targets > maze.spare_goals() ||
        (course_.way() == Way::pull && !frozen.reach.has(maze.start_player()))) {
        return &SolveCounters::pruned_by_freeze;
    }
    if (maze.spare_boxes() == 0 && frozen_walls_.strand(frozen.boxes, situation.boxes)) {
        return &SolveCounters::pruned_by_matching;
    }
    return nullptr;
}

}  // namespace sokoscope::solver
