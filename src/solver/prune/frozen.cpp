#include "solver/prune/frozen.h"

namespace sokoscope::solver {

Situation frozen_part(const Course& course, Situation situation, Meter& meter) {
    const Maze& maze = course.maze();
    while (true) {
        meter.charge(20 + 25 * maze.word_count());
        const CellSet loose = course.shovable(situation);
        if (loose.empty()) {
            return situation;
        }
        situation.boxes = situation.boxes - loose;
        if (situation.boxes.empty()) {
            return {situation.boxes, maze.floor()};
        }
        maze.flood(situation.reach, maze.floor() - situation.boxes);
    }
}

FrozenWalls::FrozenWalls(const Course& course, Meter& meter)
    : course_(course),
      undoing_(course.maze(), reverse(course.way())),
      meter_(meter),
      obstacles_(course.maze()),
      known_(course.maze(), StateTable::Holds::any_boxes, meter),
      live_(meter.memory(), course.maze().word_count()),
      unfillable_(meter.memory(), course.maze().word_count()) {}

bool FrozenWalls::strand(const CellSet& frozen, const CellSet& boxes) {
    const Maze& maze = course_.maze();
    const auto [id, is_new] = known_.insert(frozen, 0);
    if (is_new) {
        obstacles_.place(frozen);
        const LoneBoxDistances distances(maze, obstacles_, course_.way(),
                                         course_.targets() - frozen, meter_);
        live_.append((distances.live() | frozen).words());
        unfillable_.append(unfillable_targets(frozen).words());
    }
    return !boxes.within(CellSet(live_.record(id))) ||
           (maze.is_balanced() && !CellSet(unfillable_.record(id)).within(boxes));
}

// The shove that completes a set of targets can be undone. So if no box of a full set could be
// moved back, that set is either full already or never will be.
CellSet FrozenWalls::unfillable_targets(const CellSet& frozen) const {
    const Maze& maze = course_.maze();
    for (CellSet full = course_.targets();;) {
        meter_.charge(20 + 15 * maze.word_count());
        const CellSet undone = undoing_.shovable({full, maze.floor() - full}) - frozen;
        if (undone.empty()) {
            return full;
        }
        full = full - undone;
    }
}

}  // namespace sokoscope::solver
