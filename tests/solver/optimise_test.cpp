#include "solver/optimise.h"

#include <gtest/gtest.h>

#include <random>

#include "solver/shorten/reorder.h"
#include "solver/shorten/vicinity.h"
#include "support/examples.h"
#include "support/exhaustive.h"
#include "support/random_level.h"

namespace sokoscope {
namespace {

// Some aimless steps, and then any win. Empty if those steps lost the game.
Route wandering_solution(const Level& level, std::uint32_t seed) {
    std::mt19937 random(seed);
    Route route;
    for (int step = 0; step < 14; ++step) {
        route.push_back(all_directions[random() % 4]);
        if (!replay(level, route).legal()) {
            route.pop_back();
        }
    }
    const SolveResult rest =
        solve(level.starting_at(replay(level, route).end), {.aim = Aim::any, .shorten = false});
    route.insert(route.end(), rest.route.begin(), rest.route.end());
    return rest.status == Status::solved ? route : Route();
}

TEST(Optimise, NeverLengthensAndClaimsOnlyTrueOptima) {
    int shortened = 0;
    int proved = 0;
    for (std::uint32_t seed = 0; seed < 400; ++seed) {
        const Level level = test::random_level(seed, 5);
        const Route route = wandering_solution(level, seed);
        if (route.empty()) {
            continue;
        }
        SCOPED_TRACE(to_grid(level.board, level.start).to_symbols());
        const Metric metric = seed % 2 == 0 ? Metric::moves : Metric::pushes;
        const auto before = length_of(replay(level, route), metric);
        for (const std::uint64_t expansions : {0, 5, 40, 20'000}) {
            const Optimised result =
                optimise(level, route, metric, {.limits = {.expansions = expansions}});
            ASSERT_TRUE(replay(level, route_of(result.solution.lurd)).solved);
            const auto after = length_of(result.solution, metric);
            ASSERT_LE(after, before);
            shortened += after < before ? 1 : 0;
            if (result.optimal) {
                ++proved;
                ASSERT_EQ(after, test::exhaustive_optimum(level, metric));
            }
        }
    }
    EXPECT_GT(shortened, 100);
    EXPECT_GT(proved, 100);
}

TEST(Vicinity, WhenItSawEverythingItsBestIsAnOptimum) {
    int whole = 0;
    for (std::uint32_t seed = 0; seed < 400; ++seed) {
        const Level level = test::random_level(seed, 5);
        const Route route = wandering_solution(level, seed);
        if (route.empty()) {
            continue;
        }
        const Metric metric = seed % 2 == 0 ? Metric::moves : Metric::pushes;
        solver::Supervisor supervisor({}, level.start);
        solver::Meter meter(supervisor, false);
        const solver::Maze maze(level);
        const solver::MoveGenerator generator(maze, solver::SearchDirection::forward, meter);
        solver::Vicinity vicinity(generator, maze.maze_pushes(pushes_along(level, route)), metric,
                                  {1 + static_cast<int>(seed % 3), 8}, meter);
        vicinity.search();
        const Replay best =
            replay(level, route_through(level, maze.level_pushes(vicinity.best())).value());
        ASSERT_TRUE(best.solved) << seed;
        if (vicinity.saw_everything()) {
            ++whole;
            ASSERT_EQ(length_of(best, metric), test::exhaustive_optimum(level, metric)) << seed;
        }
    }
    EXPECT_GT(whole, 50);
}

TEST(Reorder, TakesASolutionOfVeryManyRunsInParts) {
    // Two boxes go to and fro by turns, at the two ends of a room.
    const Level level = test::level_of("            \n@$.     $ . \n            \n");
    std::vector<Push> pushes;
    for (int turn = 0; turn < 1001; ++turn) {
        for (const int x : {1, 8}) {
            pushes.push_back({level.board.cell_at(x + turn % 2, 1),
                              turn % 2 == 0 ? Direction::right : Direction::left});
        }
    }
    pushes.push_back({level.board.cell_at(9, 1), Direction::right});
    solver::Supervisor supervisor({}, level.start);
    solver::Meter meter(supervisor, false);
    const solver::Maze maze(level);
    std::vector<solver::BoxMove> reordered = maze.maze_pushes(pushes);
    solver::reorder(maze, reordered, meter);
    const Replay after = replay(level, route_through(level, maze.level_pushes(reordered)).value());
    EXPECT_TRUE(after.solved);
    EXPECT_LT(after.moves, 0.8 * static_cast<double>(route_through(level, pushes)->size()));
}

TEST(Optimise, StopsWhenAskedAndKeepsWhatItGained) {
    const Level level = test::seven_box_example();
    const Route route = route_of("RlrurrddddlDRuuuuLLLrdRDrddlLdllUUdR");
    std::stop_source source;
    std::string heard;
    const Optimised result = optimise(level, route, Metric::moves, {.stop = source.get_token()},
                                      [&](const Replay& gain) {
                                          heard = gain.lurd;
                                          source.request_stop();
                                      });
    EXPECT_EQ(result.status, Status::cancelled);
    EXPECT_EQ(result.solution.lurd, heard);
    EXPECT_EQ(result.solution.moves, 34);
}

TEST(Optimise, RefusesWhatIsNoSolution) {
    EXPECT_THROW(optimise(test::seven_box_example(), route_of("r"), Metric::moves, {}),
                 std::invalid_argument);
}

}  // namespace
}  // namespace sokoscope
