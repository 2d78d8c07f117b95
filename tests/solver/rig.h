#pragma once

#include <gtest/gtest.h>

#include "core/replay.h"
#include "solver/engines/engine.h"
#include "solver/shorten/shorten.h"
#include "support/random_level.h"

namespace sokoscope::solver {

// All that an engine needs, with no limits.
struct Rig {
    explicit Rig(const Level& given) : level(given), supervisor({}, given.start), maze(given) {}

    Level level;
    Supervisor supervisor;
    Meter meter{supervisor, false};
    Maze maze;
    ThreadContext context{maze, meter};
};

inline Outcome run_engine(Engine& engine, int most_steps = 1'000'000) {
    Outcome outcome = Outcome::searching;
    while (outcome == Outcome::searching && most_steps-- > 0) {
        outcome = engine.step();
    }
    return outcome;
}

inline Replay replay_pushes(const Rig& rig, const std::vector<BoxMove>& box_moves) {
    const std::vector<Push> pushes = rig.maze.level_pushes(box_moves);
    return replay(rig.level, route_through(rig.level, pushes).value_or(Route{}));
}

inline Replay replay_solution(Rig& rig, const Engine& engine) {
    return replay_pushes(rig, pushes_along(rig.maze, engine.solution(), rig.meter));
}

inline std::vector<SearchDirection> directions_for(const Level& level) {
    return Maze(level).is_balanced()
               ? std::vector{SearchDirection::forward, SearchDirection::backward}
               : std::vector{SearchDirection::forward};
}

// The ways to place the boxes on the floor.
inline double arrangements_of(const Maze& maze) {
    double count = 1;
    for (int box = 0; box < maze.box_count(); ++box) {
        count *= 1.0 * (maze.floor().count() - box) / (box + 1);
    }
    return count;
}

// Leaves out the levels that solve() settles before it starts an engine, and those that would keep
// an exhaustive search busy for long.
template <typename Check>
void for_random_levels(std::uint32_t count, Check check) {
    for (std::uint32_t seed = 0; seed < count && !testing::Test::HasFailure(); ++seed) {
        const Level level =
            seed % 4 == 0 ? test::random_level(seed, 5, 5) : test::random_level(seed, 6, 3);
        const Maze maze(level);
        if (arrangements_of(maze) < 2000 && maze.spare_boxes() >= 0 && maze.spare_goals() >= 0 &&
            !maze.is_solved(maze.start_boxes())) {
            SCOPED_TRACE(to_grid(level.board, level.start).to_symbols());
            check(level);
        }
    }
}

}  // namespace sokoscope::solver
