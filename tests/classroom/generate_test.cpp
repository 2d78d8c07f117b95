#include "classroom/generate.h"

#include <gmock/gmock.h>

#include <set>

#include "classroom/scramble.h"
#include "search/search.h"
#include "support/examples.h"

namespace sokoscope::test {
namespace {

using testing::HasSubstr;
using testing::Optional;

std::vector<std::string> generated_boards(const LevelRequest& request) {
    std::vector<std::string> boards;
    const auto take = [&](const GeneratedLevel& level) {
        boards.push_back(level.grid.to_symbols());
    };
    EXPECT_EQ(generate_levels(request, take), std::nullopt);
    return boards;
}

int fewest_pushes_by_bfs(const Level& level) {
    Search search(level, {.metric = Metric::pushes});
    search.advance();
    return search.solution().value().pushes;
}

bool has_ring_of_wall(const Grid& grid) {
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            const bool on_edge =
                x == 0 || y == 0 || x == grid.width() - 1 || y == grid.height() - 1;
            if (on_edge && !grid.at(x, y).wall) {
                return false;
            }
        }
    }
    return true;
}

TEST(Generate, GivesDistinctLevelsThatMeetTheRequest) {
    for (const LevelRequest& request :
         {LevelRequest{1, 20, 7, 7, 2, 8}, LevelRequest{2, 5, 9, 6, 3, 12},
          LevelRequest{3, 10, 6, 8, 1, 0}}) {
        std::set<std::string> boards;
        const auto check = [&](const GeneratedLevel& made) {
            SCOPED_TRACE(made.grid.to_symbols());
            boards.insert(made.grid.to_symbols());
            EXPECT_EQ(made.grid.width(), request.width);
            EXPECT_EQ(made.grid.height(), request.height);
            EXPECT_EQ(made.grid.count(&Tile::box), request.boxes);
            EXPECT_EQ(made.grid.count(&Tile::goal), request.boxes);
            EXPECT_TRUE(has_ring_of_wall(made.grid));
            EXPECT_TRUE(replay(Level(made.grid), route_of(made.solution)).solved);
            EXPECT_GE(fewest_pushes_by_bfs(Level(made.grid)), std::max(1, request.min_pushes));
        };
        EXPECT_EQ(generate_levels(request, check), std::nullopt);
        EXPECT_EQ(std::ssize(boards), request.count);
    }
}

// Homework that was set with a seed must come out the same years later.
TEST(Generate, ASeedKeepsItsLevels) {
    EXPECT_THAT(generated_boards({.seed = 1}), testing::ElementsAre("########\n"
                                                                    "#      #\n"
                                                                    "#   #$##\n"
                                                                    "#   #@##\n"
                                                                    "#. ##$ #\n"
                                                                    "#   .  #\n"
                                                                    "#   #  #\n"
                                                                    "########\n"));
    EXPECT_THAT(generated_boards({2026, 1, 10, 9, 4, 30}), testing::ElementsAre("##########\n"
                                                                                "####.    #\n"
                                                                                "#  @ # #.#\n"
                                                                                "# #$#    #\n"
                                                                                "#        #\n"
                                                                                "# $    #.#\n"
                                                                                "# $$# #  #\n"
                                                                                "# #     .#\n"
                                                                                "##########\n"));
}

TEST(Generate, ALargerCountOnlyAddsLevelsAndAnotherSeedChangesThem) {
    std::vector<std::string> five = generated_boards({.seed = 7, .count = 5});
    five.resize(3);
    EXPECT_EQ(generated_boards({.seed = 7, .count = 3}), five);
    EXPECT_NE(generated_boards({.seed = 8, .count = 3}), five);
}

TEST(Generate, RefusesWhatCannotFit) {
    EXPECT_THAT(why_impossible({.width = 5, .height = 5, .boxes = 8}),
                Optional(HasSubstr("7 boxes")));
    EXPECT_THAT(why_impossible({.width = 4, .height = 4}), Optional(HasSubstr("5x3")));
    EXPECT_THAT(why_impossible({.width = 129}), Optional(HasSubstr("128")));
    EXPECT_NE(why_impossible({.boxes = 0}), std::nullopt);
    EXPECT_EQ(why_impossible({}), std::nullopt);
}

TEST(Generate, EndsWithAMessageWhenTheLevelsRunOut) {
    // "@$." and its mirror image are the only levels of this size.
    int made = 0;
    EXPECT_THAT(generate_levels({1, 2, 5, 3, 1, 1}, [&](const GeneratedLevel&) { ++made; }),
                Optional(HasSubstr("found 1 of 2 levels")));
    EXPECT_EQ(made, 1);
}

TEST(Scramble, NeverClaimsMorePushesThanAreNeededHoweverNarrow) {
    Level level =
        level_of("########\n#@     #\n# #*   #\n#  * # #\n#   *  #\n#      #\n########\n");
    for (const std::size_t breadth : {1, 3, 10, 30, 100'000}) {
        const Scramble found = scramble(level.board, breadth, 100);
        level.start = found.start;
        EXPECT_GT(found.fewest_pushes, 1);
        EXPECT_LE(found.fewest_pushes, fewest_pushes_by_bfs(level)) << breadth;
        if (breadth == 100'000) {
            EXPECT_EQ(found.fewest_pushes, fewest_pushes_by_bfs(level));
        }
    }
}

}  // namespace
}  // namespace sokoscope::test
