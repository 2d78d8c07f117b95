#include <gtest/gtest.h>

#include "solver/solve.h"
#include "support/cavepacker.h"
#include "support/reference.h"

namespace sokoscope {
namespace {

// The limits are of work, not time, so these tests give the same on every machine.
SolveResult solve_within(const std::filesystem::path& file, Aim aim, std::uint64_t expansions) {
    SolveResult result =
        solve(test::cavepacker_level(file), {.aim = aim, .limits = {.expansions = expansions}});
    EXPECT_NE(result.status, Status::unsolvable) << file;
    return result;
}

int count_solved(std::string_view set, std::uint64_t expansions) {
    int solved = 0;
    for (const auto& file : test::cavepacker_files(set)) {
        solved += solve_within(file, Aim::any, expansions).status == Status::solved ? 1 : 0;
    }
    return solved;
}

TEST(PublishedSolver, ProvesTheKnownOptimaOfMicroban) {
    for (const Aim aim : {Aim::fewest_moves, Aim::fewest_pushes}) {
        int proved = 0;
        for (const auto& [file, moves, pushes] : test::microban_optima()) {
            const SolveResult result = solve_within(file, aim, 20'000);
            const auto& known = aim == Aim::fewest_moves ? moves : pushes;
            if (result.status == Status::solved && known) {
                EXPECT_EQ(aim == Aim::fewest_moves ? result.moves : result.pushes, known) << file;
                ++proved;
            }
        }
        EXPECT_GE(proved, 130);
    }
}

TEST(PublishedSolver, SolvesAllOfMicrobanWithFewPushesToSpare) {
    int found = 0;
    int fewest = 0;
    for (const test::KnownOptimum& known : test::microban_optima()) {
        const SolveResult result = solve_within(known.file, Aim::any, 500'000);
        EXPECT_EQ(result.status, Status::solved) << known.file;
        found += known.pushes ? result.pushes : 0;
        fewest += known.pushes.value_or(0);
    }
    EXPECT_LT(found, fewest * 1.03);
}

TEST(PublishedSolver, SolvesMostOfXSokobanWithLittleWork) {
    EXPECT_GE(count_solved("xsokoban", 10'000), 65);
}

TEST(PublishedSolver, SolvesMostOfSasquatchWithLittleWork) {
    EXPECT_GE(count_solved("sasquatch01", 8'000), 24);
}

TEST(PublishedSolver, NeverCallsAPositionOnASolutionLost) {
    int checked = 0;
    for (const auto& file : test::cavepacker_files("sasquatch02")) {
        Level level = test::cavepacker_level(file);
        const Route route = solve_within(file, Aim::any, 3'000).route;
        for (std::size_t step = 0; step < route.size(); ++step) {
            if (step % 250 == 50) {
                const SolveOptions options{
                    .aim = Aim::any, .limits = {.expansions = 500}, .shorten = false};
                EXPECT_NE(solve(level, options).status, Status::unsolvable) << file << step;
                ++checked;
            }
            take_step(level.board, level.start, route[step]);
        }
    }
    EXPECT_GT(checked, 20);
}

}  // namespace
}  // namespace sokoscope
