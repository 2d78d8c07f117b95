#include "solver/prune/pruner.h"

namespace sokoscope::solver {

Pruner::Pruner(const MoveGenerator& generator, Meter& meter)
    : generator_(generator),
      meter_(meter),
      frozen_walls_(generator, meter),
      patterns_(generator.maze(), meter),
      corrals_(generator, patterns_, meter),
      jams_(generator, patterns_, meter) {}

SubsetSearch::Finding Pruner::examine_closely(const Situation& situation, std::size_t most_states) {
    return generator_.maze().spare_boxes() > 0 ? SubsetSearch::Finding::won
                                               : jams_.examine(situation, most_states);
}

Pruner::Rule Pruner::broken_rule(const Situation& situation, std::optional<Cell> moved) {
    if (moved ? patterns_.match_at(situation, *moved) : patterns_.match(situation)) {
        return cut_by_pattern();
    }
    if (const Rule rule = broken_by_frozen_boxes(situation)) {
        return rule;
    }
    if (generator_.maze().spare_boxes() == 0 && corrals_.finds_deadlock(situation)) {
        return cut_by_pattern();
    }
    return nullptr;
}

Pruner::Rule Pruner::cut_by_pattern() const {
    if (Observer* observer = meter_.observer()) {
        observer->cuts_off(generator_.direction(), patterns_.latest());
    }
    return &SolveCounters::pruned_by_corral;
}

Pruner::Rule Pruner::broken_by_frozen_boxes(const Situation& situation) {
    const Maze& maze = generator_.maze();
    const Situation frozen = frozen_part(generator_, situation, meter_);
    if (frozen.boxes.empty()) {
        return nullptr;
    }
    const int lost_boxes = (frozen.boxes - generator_.targets()).count();
    const int lost_targets = (generator_.targets() - frozen.boxes - frozen.reach).count();
    if (lost_boxes > maze.spare_boxes() || lost_targets > maze.spare_goals() ||
        (generator_.direction() == SearchDirection::backward &&
         !frozen.reach.has(maze.start_player()))) {
        return &SolveCounters::pruned_by_freeze;
    }
    if (maze.spare_boxes() == 0 && frozen_walls_.strand(frozen.boxes, situation.boxes)) {
        return &SolveCounters::pruned_by_matching;
    }
    return nullptr;
}

}  // namespace sokoscope::solver
