#include "solver/guide/appraiser.h"

namespace sokoscope::solver {

Appraiser::Appraiser(const Maze& maze, SearchDirection direction, const Heuristic& heuristic,
                     Meter& meter)
    : maze_(maze),
      heuristic_(heuristic),
      meter_(meter),
      assignment_(maze, *heuristic.distances, meter),
      pressure_(maze.cell_count()) {
    maze.walk_distances(
        heuristic.plan != nullptr ? *heuristic.targets : maze.targets(reverse(direction)),
        maze.floor(), remoteness_);
}

int Appraiser::neighbours_of(Cell cell) const {
    int count = 0;
    for (const Side side : all_sides) {
        count += boxes_.has(cell + maze_.offset(side)) ? 1 : 0;
    }
    return count;
}

void Appraiser::press_rivals(Cell box, int change) {
    if (heuristic_.hotspots != nullptr) {
        const auto rivals = heuristic_.hotspots->rivals_of(box);
        for (const Cell rival : rivals) {
            pressure_[rival] += change;
        }
        meter_.charge(10 + rivals.size());
    }
}

Features Appraiser::survey(const Situation& situation, const MacroMoveFinder& macro_moves) {
    boxes_ = situation.boxes;
    lifted_ = 0;
    whole_ = {};
    whole_[unpacked] = (boxes_ - *heuristic_.targets).count();
    whole_[regions] = macro_moves.regions();
    whole_[barriers] = macro_moves.barriers();
    whole_[distance] = assignment_.bound(boxes_, situation.reach.first());
    std::ranges::fill(pressure_, 0);
    for (const Cell box : boxes_) {
        whole_[hotspots] += pressure_[box];
        press_rivals(box, 1);
        whole_[crowding] += neighbours_of(box);
        whole_[closeness] -= remoteness_[box];
    }
    whole_[crowding] /= 2;
    if (heuristic_.plan != nullptr) {
        find_near_stages();
        lift_from_plan(0);
        whole_[unpacked] = heuristic_.plan->length() - steps_done_;
        whole_[out_of_plan] = count_out_of_plan(steps_done_);
    }
    return whole_;
}

void Appraiser::find_near_stages() {
    near_stages_.clear();
    for (int steps = 0; steps <= heuristic_.plan->length(); ++steps) {
        Bitboard missing = Bitboard(heuristic_.plan->stage(steps)) - boxes_;
        const Cell lacking = missing.empty() ? 0 : missing.first();
        missing.remove(lacking);
        if (missing.empty()) {
            near_stages_.push_back({steps, lacking});
        }
    }
    meter_.charge(heuristic_.plan->length() * (10 + 3 * maze_.word_count()));
}

int Appraiser::count_out_of_plan(int steps_done) const {
    int count = 0;
    for (const Cell box : boxes_) {
        count += heuristic_.plan->is_out_of_plan(box, steps_done) ? 1 : 0;
    }
    return count;
}

// A step of the plan that cuts a box off is no progress. So steps count only up to the earliest
// deadline of any box.
void Appraiser::lift_from_plan(Cell box) {
    const PackingPlan& plan = *heuristic_.plan;
    deadline_ = plan.length();
    for (const Cell other : boxes_) {
        deadline_ = std::min(deadline_, plan.deadline(other));
    }
    open_stages_.clear();
    for (const auto [steps, lacking] : near_stages_) {
        const bool needs_box = (plan.stage(steps)[box / 64] >> (box % 64) & 1) != 0;
        if (steps > deadline_ || (needs_box && lacking != 0)) {
            continue;
        }
        if (needs_box || lacking != 0) {
            open_stages_.push_back({steps, needs_box ? box : lacking});
        } else {
            steps_done_ = steps;
            open_stages_.clear();
        }
    }
}

void Appraiser::lift(Cell box) {
    if (lifted_ != 0) {
        boxes_.add(lifted_);
        press_rivals(lifted_, 1);
    }
    lifted_ = box;
    boxes_.remove(box);
    press_rivals(box, -1);
    rest_ = whole_;
    rest_[unpacked] -= heuristic_.targets->has(box) ? 0 : 1;
    rest_[hotspots] -= pressure_[box];
    rest_[crowding] -= neighbours_of(box);
    rest_[closeness] += remoteness_[box];
    if (heuristic_.evaluation.uses(distance)) {
        assignment_.lift_quickly(box);
    }
    if (heuristic_.plan != nullptr) {
        lift_from_plan(box);
        rest_[out_of_plan] = count_out_of_plan(steps_done_);
    }
    meter_.charge(50 + 5 * maze_.box_count());
}

Features Appraiser::after(const MacroMove& macro_move) {
    const Cell to = macro_move.to;
    Features features = rest_;
    features[regions] = macro_move.regions;
    features[barriers] = macro_move.barriers;
    features[hotspots] += pressure_[to];
    features[crowding] += neighbours_of(to);
    features[closeness] -= remoteness_[to];
    if (heuristic_.evaluation.uses(distance)) {
        features[distance] = assignment_.bound_with_box_at(to, macro_move.side);
        meter_.charge(heuristic_.distances->columns() / 2);
    }
    if (heuristic_.plan == nullptr) {
        features[unpacked] += heuristic_.targets->has(to) ? 0 : 1;
        return features;
    }
    const PackingPlan& plan = *heuristic_.plan;
    int steps_done = std::min(steps_done_, plan.deadline(to));
    for (const auto [steps, lacking] : open_stages_) {
        steps_done = lacking == to ? steps : steps_done;
    }
    features[unpacked] = plan.length() - steps_done;
    features[out_of_plan] =
        (steps_done == steps_done_ ? rest_[out_of_plan] : count_out_of_plan(steps_done)) +
        (plan.is_out_of_plan(to, steps_done) ? 1 : 0);
    return features;
}

}  // namespace sokoscope::solver
