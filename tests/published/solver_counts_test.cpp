// The solver's exact counts on a few levels, like the `bench` signature of a chess engine. With one
// thread and no time limit the solver repeats itself exactly, so any change in the course of a
// search shows here. A change that only tidies the code must leave these numbers alone. A change
// that is meant to steer the search updates them, and says so in its commit.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <string>

#include "solver/optimise.h"
#include "solver/solve.h"
#include "support/cavepacker.h"
#include "support/random_level.h"

namespace sokoscope {
namespace {

// If the level is not solved, the pushes are those of the best try.
std::string counts_of(const Level& level, Aim aim, std::uint64_t most_expansions = 60'000) {
    const SolveResult result =
        solve(level, {.aim = aim, .limits = {.expansions = most_expansions}});
    const SolveCounters& counters = result.counters;
    return fmt::format(
        "{} expanded, {} visited, {} pruned: {} moves, {} pushes", counters.expanded,
        counters.visited, counters.pruned(), result.moves,
        result.status == Status::solved ? result.pushes : std::ssize(result.best_try));
}

Level published(std::string_view name) {
    return test::cavepacker_level(fmt::format("{}.sok", name));
}

TEST(SolverCounts, ForAnySolution) {
    EXPECT_EQ(counts_of(published("microban01_0144"), Aim::any),
              "1820 expanded, 6070 visited, 693 pruned: 150 moves, 36 pushes");
    EXPECT_EQ(counts_of(published("xsokoban0005"), Aim::any),
              "1618 expanded, 6525 visited, 635 pruned: 403 moves, 143 pushes");
    EXPECT_EQ(counts_of(published("xsokoban0010"), Aim::any),
              "17444 expanded, 30930 visited, 6335 pruned: 1635 moves, 540 pushes");
    EXPECT_EQ(counts_of(published("sasquatch01_0020"), Aim::any),
              "6344 expanded, 11849 visited, 4186 pruned: 144 moves, 42 pushes");
    EXPECT_EQ(counts_of(published("sasquatch03_0048"), Aim::any),
              "2189 expanded, 7327 visited, 478 pruned: 919 moves, 322 pushes");
    EXPECT_EQ(counts_of(published("sasquatch04_0049"), Aim::any, 100'000),
              "63028 expanded, 219953 visited, 12789 pruned: 2320 moves, 530 pushes");
}

TEST(SolverCounts, ForTheBestTryWhenWorkRunsOut) {
    EXPECT_EQ(counts_of(test::unsolved_level(), Aim::any),
              "60000 expanded, 72725 visited, 910 pruned: 0 moves, 115 pushes");
}

TEST(SolverCounts, ForOptimalSolutions) {
    EXPECT_EQ(counts_of(published("xsokoban0001"), Aim::fewest_pushes),
              "225 expanded, 798 visited, 17 pruned: 252 moves, 97 pushes");
    EXPECT_EQ(counts_of(published("microban01_0036"), Aim::fewest_moves),
              "12908 expanded, 22458 visited, 2918 pruned: 156 moves, 59 pushes");
    EXPECT_EQ(counts_of(test::with_weights(published("microban01_0005"), 1), Aim::least_cost),
              "211 expanded, 893 visited, 0 pruned: 27 moves, 6 pushes");
}

TEST(SolverCounts, ForShorteningASolution) {
    const Level level = published("xsokoban0005");
    const Route route = solve(level, {.aim = Aim::any, .shorten = false}).route;
    const Replay shorter =
        optimise(level, route, Metric::moves, {.limits = {.expansions = 3'000}}).solution;
    EXPECT_EQ(fmt::format("{} moves to {}", route.size(), shorter.moves), "486 moves to 403");
}

}  // namespace
}  // namespace sokoscope
