#include "solver/guide/hotspots.h"

namespace sokoscope::solver {

Hotspots::Hotspots(const Course& course, Meter& meter)
    : rivals_(course.maze().cell_count(), meter.memory()) {
    constexpr int most_cells = 1000;
    const Maze& maze = course.maze();
    Obstacles obstacles(maze);
    const auto live_cells = [&] {
        return LoneBoxDistances(maze, obstacles, course.way(), course.targets(), meter).live();
    };
    const CellSet live = live_cells() - course.targets();
    if (live.count() > most_cells) {
        return;
    }
    for (const Cell blocker : live) {
        const CellSet lone = maze.just(blocker);
        obstacles.place(lone);
        for (const Cell blocked : live - lone - live_cells()) {
            rivals_[blocker].push_back(blocked);
            rivals_[blocked].push_back(blocker);
        }
    }
}

}  // namespace sokoscope::solver
