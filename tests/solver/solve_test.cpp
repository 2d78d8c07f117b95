#include "solver/solve.h"

#include <gtest/gtest.h>

#include <thread>

#include "core/replay.h"
#include "support/cavepacker.h"
#include "support/examples.h"
#include "support/exhaustive.h"
#include "support/random_level.h"

namespace sokoscope {
namespace {

constexpr std::array every_aim{Aim::fewest_moves, Aim::fewest_pushes, Aim::any,
                               Aim::fewest_moves_if_easy};

// Boxes on every third cell of every third row, each with its goal one cell down and to the right.
Level lattice_level(int side) {
    Grid grid(side, side);
    for (int y = 1; y + 2 < side; y += 3) {
        for (int x = 1; x + 2 < side; x += 3) {
            grid.at(x, y).box = true;
            grid.at(x + 1, y + 1).goal = true;
        }
    }
    grid.at(0, 0).player = true;
    return Level(grid);
}

// Too large for any engine to finish within the limits that these tests set.
Level endless_level() {
    return lattice_level(19);
}

void expect_replays(const Level& level, const SolveResult& result) {
    ASSERT_EQ(result.status, Status::solved);
    const Replay played = replay(level, result.route);
    EXPECT_TRUE(played.solved);
    EXPECT_EQ(played.moves, result.moves);
    EXPECT_EQ(played.pushes, result.pushes);
}

TEST(Solve, FindsBothOptimaOfTheSevenBoxExample) {
    const SolveResult by_moves = solve(test::seven_box_example(), {.aim = Aim::fewest_moves});
    EXPECT_EQ(by_moves.moves, 34);
    EXPECT_EQ(by_moves.optimal, Metric::moves);
    const SolveResult by_pushes = solve(test::seven_box_example(), {.aim = Aim::fewest_pushes});
    EXPECT_EQ(by_pushes.pushes, 12);
    EXPECT_EQ(by_pushes.optimal, Metric::pushes);
}

TEST(Solve, CutShortItGivesABestTryThatCanBePlayed) {
    const Level level = test::unsolved_level();
    const SolveResult result = solve(level, {.aim = Aim::any, .limits = {.expansions = 20'000}});
    EXPECT_EQ(result.status, Status::expansion_limit);
    EXPECT_TRUE(result.route.empty());
    const Replay played = replay(level, route_through(level, result.best_try).value());
    EXPECT_GT(boxes_on_goals(level.board, played.end), boxes_on_goals(level.board, level.start));
    EXPECT_EQ(solve(level.starting_at(played.end), {.limits = {.expansions = 1}}).status,
              Status::expansion_limit);
    EXPECT_TRUE(solve(test::seven_box_example()).best_try.empty());
}

TEST(Solve, AgreesWithExhaustiveSearchForEveryAim) {
    int unsolvable = 0;
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        const Level level = test::random_level(seed, 5);
        SCOPED_TRACE(to_grid(level.board, level.start).to_symbols());
        const auto moves = test::exhaustive_optimum(level, Metric::moves);
        unsolvable += moves ? 0 : 1;
        for (const Aim aim : every_aim) {
            const SolveResult result =
                solve(level, {.aim = aim, .threads = 1 + static_cast<int>(seed % 3)});
            if (!moves) {
                ASSERT_EQ(result.status, Status::unsolvable);
                continue;
            }
            expect_replays(level, result);
            if (aim == Aim::fewest_pushes) {
                EXPECT_EQ(result.pushes, test::exhaustive_optimum(level, Metric::pushes));
            } else if (aim != Aim::any) {
                EXPECT_EQ(result.optimal, Metric::moves);
                EXPECT_EQ(result.moves, moves);
            }
        }
    }
    EXPECT_GT(unsolvable, 50);
    EXPECT_LT(unsolvable, 250);
}

// The first seat always comes to a verdict. The others need not, but they may reach no other.
TEST(Solve, DividesItsEnginesAmongSeatsThatShareNothing) {
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        const Level level = test::random_level(seed, 5);
        const auto pushes = test::exhaustive_optimum(level, Metric::pushes);
        const Aim aim = seed % 2 == 0 ? Aim::any : Aim::fewest_pushes;
        for (Seat seat{0, 2 + static_cast<int>(seed % 3)}; seat.index < seat.count; ++seat.index) {
            const Limits limits{.seconds = seat.index == 0 ? 60 : 0.02};
            const SolveResult result = solve(level, {.aim = aim, .limits = limits, .seat = seat});
            if (seat.index == 0 || is_verdict(result.status)) {
                EXPECT_TRUE(is_verdict(result.status)) << seed;
                EXPECT_EQ(result.status == Status::solved, pushes.has_value()) << seed;
                EXPECT_TRUE(aim == Aim::any || result.pushes == pushes.value_or(0)) << seed;
            }
        }
    }
}

TEST(Solve, MindsUnusualLevels) {
    const std::vector<std::pair<std::string, int>> fewest_moves{
        {"@*", 0},
        {"@$.#*", 1},                // Decoration.
        {"@$.#$.", -1},              // A walled-off box.
        {"@ #$.", -1},               // No box to move.
        {"@$ .#$", 2},               // The walled-off box is spare.
        {"@$ . #.", 2},              // The walled-off goal is spare.
        {"$    \n @$. \n     ", 1},  // A spare box in a corner.
        {"**   \n**@$.", 1},         // Frozen on goals.
        {"@$$..", -1},
    };
    for (const auto& [rows, moves] : fewest_moves) {
        for (const Aim aim : every_aim) {
            const SolveResult result = solve(test::level_of(rows), {.aim = aim});
            EXPECT_EQ(result.status, moves < 0 ? Status::unsolvable : Status::solved) << rows;
            EXPECT_EQ(result.moves, std::max(moves, 0)) << rows;
        }
    }
}

TEST(Solve, CrossesTheLargestBoard) {
    Grid grid(max_board_side, max_board_side);
    grid.at(0, 0).player = true;
    grid.at(1, 1).box = true;
    grid.at(max_board_side - 1, max_board_side - 1).goal = true;
    const Level level(grid);
    EXPECT_EQ(solve(level, {.aim = Aim::fewest_pushes}).pushes, 2 * (max_board_side - 2));
    expect_replays(level, solve(level, {.aim = Aim::any, .shorten = false}));
}

TEST(Solve, SolvesAHundredBoxes) {
    const Level level = lattice_level(31);
    expect_replays(level, solve(level, {.aim = Aim::any, .shorten = false}));
}

TEST(Solve, ThousandsOfBoxesEndAtALimit) {
    for (const Aim aim : every_aim) {
        const SolveResult result =
            solve(lattice_level(max_board_side), {.aim = aim, .limits = {.seconds = 0.1}});
        EXPECT_EQ(result.status, Status::time_limit);
    }
}

TEST(Solve, StopsAtTheExpansionLimit) {
    for (const int threads : {1, 2}) {
        const SolveResult result =
            solve(endless_level(),
                  {.aim = Aim::fewest_moves, .limits = {.expansions = 20}, .threads = threads});
        EXPECT_EQ(result.status, Status::expansion_limit);
        EXPECT_EQ(result.counters.expanded, 20);
        EXPECT_GE(result.counters.visited, result.counters.expanded);
        EXPECT_TRUE(result.route.empty());
    }
}

TEST(Solve, HoldsTheMemoryLimit) {
    for (const std::size_t limit : {std::size_t{1000}, std::size_t{3} << 20}) {
        const SolveResult result =
            solve(endless_level(),
                  {.aim = Aim::fewest_moves, .limits = {.memory_bytes = limit}, .threads = 2});
        EXPECT_EQ(result.status, Status::memory_limit);
        EXPECT_LE(result.peak_memory_bytes, limit);
    }
}

TEST(Solve, ReportsProgressOnTheCallersThreadUntilCancelled) {
    const Level level = endless_level();
    std::stop_source stop;
    std::vector<SolveProgress> reports;
    const auto on_progress = [&,
                              caller = std::this_thread::get_id()](const SolveProgress& progress) {
        EXPECT_EQ(std::this_thread::get_id(), caller);
        reports.push_back(progress);
        if (progress.counters.expanded > 0) {
            stop.request_stop();
        }
    };
    const SolveResult result = solve(level, {.aim = Aim::fewest_moves,
                                             .threads = 2,
                                             .stop = stop.get_token(),
                                             .on_progress = on_progress});
    EXPECT_EQ(result.status, Status::cancelled);
    ASSERT_FALSE(reports.empty());
    EXPECT_EQ(reports.back().best.boxes.size(), level.start.boxes.size());
    EXPECT_FALSE(reports.back().engine.empty());
}

TEST(Solve, RepeatsExactlyEvenWhenCalledFromSeveralThreads) {
    const Level level = lattice_level(13);
    std::array<SolveResult, 3> results;
    {
        std::vector<std::jthread> callers;
        callers.reserve(results.size());
        for (SolveResult& result : results) {
            callers.emplace_back([&] { result = solve(level, {.aim = Aim::any}); });
        }
    }
    for (const SolveResult& result : results) {
        expect_replays(level, result);
        EXPECT_EQ(result.route, results[0].route);
        EXPECT_EQ(result.counters.generated(), results[0].counters.generated());
    }
}

}  // namespace
}  // namespace sokoscope
