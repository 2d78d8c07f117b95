#include "solver/engines/division.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <random>

namespace sokoscope::solver {
namespace {

TEST(Division, BalancesWholeGroupsAndCopiesOnlyAVeryLargeOne) {
    using testing::ElementsAre;
    constexpr auto none = std::nullopt;
    std::vector<EngineGroup> groups{{3, false}, {6, true}, {7, true}, {16, true}};
    EXPECT_THAT(seeds_for_seat(groups, {}), ElementsAre(0, 0, 0, 0));
    EXPECT_THAT(seeds_for_seat(groups, {1, 2}), ElementsAre(none, none, none, 0));
    EXPECT_THAT(seeds_for_seat(groups, {0, 2}), ElementsAre(0, 0, 0, none));
    groups.back().share = 100;
    EXPECT_THAT(seeds_for_seat(groups, {0, 2}), ElementsAre(0, 0, none, 1));
}

TEST(Division, LeavesNoGroupOutAndNoSeatIdleAndRepeatsNothing) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 200; ++trial) {
        const auto share = [&] { return static_cast<int>(random() % 33); };
        const std::vector<EngineGroup> groups{
            {1 + share(), false}, {1 + share(), true}, {share(), true}, {share(), true}};
        std::vector<std::vector<int>> copies(groups.size());
        for (Seat seat{0, 1 + trial % 20}; seat.index < seat.count; ++seat.index) {
            const std::vector<std::optional<int>> seeds = seeds_for_seat(groups, seat);
            EXPECT_TRUE(seeds[1] || seeds[2] || seeds[3]) << trial;
            for (std::size_t group = 0; group < groups.size(); ++group) {
                if (const std::optional<int> seed = seeds[group]) {
                    copies[group].push_back(*seed);
                }
            }
        }
        EXPECT_EQ(copies[0].size(), 1U) << trial;
        for (std::size_t group = 0; group < groups.size(); ++group) {
            EXPECT_EQ(copies[group].empty(), groups[group].share == 0) << trial;
            std::ranges::sort(copies[group]);
            EXPECT_EQ(std::ranges::adjacent_find(copies[group]), copies[group].end()) << trial;
        }
    }
}

}  // namespace
}  // namespace sokoscope::solver
