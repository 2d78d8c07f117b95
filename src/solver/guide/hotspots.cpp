#include "solver/guide/hotspots.h"

namespace sokoscope::solver {

Hotspots::Hotspots(const MoveGenerator& generator, Meter& meter)
    : rivals_(generator.maze().cell_count(), meter.memory()) {
    constexpr int most_cells = 1000;
    const Maze& maze = generator.maze();
    Obstacles obstacles(maze);
    const auto live_cells = [&] {
        return LoneBoxDistances(maze, obstacles, generator.direction(), generator.targets(), meter)
            .live();
    };
    const Bitboard live = live_cells() - generator.targets();
    if (live.count() > most_cells) {
        return;
    }
    for (const Cell blocker : live) {
        const Bitboard lone = maze.just(blocker);
        obstacles.place(lone);
        for (const Cell blocked : live - lone - live_cells()) {
            rivals_[blocker].push_back(blocked);
            rivals_[blocked].push_back(blocker);
        }
    }
}

}  // namespace sokoscope::solver
