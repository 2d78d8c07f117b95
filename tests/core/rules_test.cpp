#include <gmock/gmock.h>

#include "core/replay.h"
#include "core/walk.h"
#include "core/words.h"
#include "support/examples.h"
#include "support/random_level.h"

namespace sokoscope::test {
namespace {

using testing::HasSubstr;
using testing::Optional;

bool solves(std::string_view rows, std::string_view lurd) {
    return replay(level_of(rows), route_of(lurd)).solved;
}

TEST(Board, FloorIsWhereThePlayerCouldWalk) {
    EXPECT_EQ(seven_box_example().board.floor_cells().size(), 30U);
    EXPECT_EQ(one_box_example().board.floor_cells().size(), 16U);
}

TEST(Replay, FindsThePushes) {
    const Replay result =
        replay(seven_box_example(), route_of("rurrddddldruuuulllrdrdrddlldlluudr"));
    EXPECT_TRUE(result.solved);
    EXPECT_EQ(result.lurd, "RurrddddlDRuuuuLLLrdRDrddlLdllUUdR");
    EXPECT_EQ(result.moves, 34);
    EXPECT_EQ(result.pushes, 12);
}

TEST(Replay, StopsAtTheEdgeAndAtTwoBoxes) {
    EXPECT_EQ(replay(level_of("@$."), route_of("rr")).first_bad_move, 2);
    EXPECT_FALSE(solves("@$.", "rr"));
    EXPECT_EQ(replay(level_of("@$$.."), route_of("r")).first_bad_move, 1);
}

TEST(Solved, FollowsTheSmallerCount) {
    EXPECT_TRUE(solves("$@$.", "r"));
    EXPECT_TRUE(solves(".@$.", "r"));
    EXPECT_FALSE(solves("$@$.", ""));
}

TEST(Solved, KnowsAboutWalledOffParts) {
    EXPECT_TRUE(solves("*#@$.", "r"));
    EXPECT_TRUE(solves("*#@", ""));
    EXPECT_FALSE(solves("$#.@$.", "r"));
    EXPECT_FALSE(solves(".#$@$.", "r"));
}

TEST(Level, SaysWhyItIsInvalid) {
    const auto reason = [](std::string_view rows) { return why_invalid(Grid::from_symbols(rows)); };
    EXPECT_THAT(reason("$."), Optional(HasSubstr("no player")));
    EXPECT_THAT(reason("@@$."), Optional(HasSubstr("2 players")));
    EXPECT_THAT(reason("@."), Optional(HasSubstr("no box")));
    EXPECT_THAT(reason("@$"), Optional(HasSubstr("no goal")));
    EXPECT_THAT(reason("@$." + std::string(126, ' ')), Optional(HasSubstr("128 x 128")));
    EXPECT_THROW(level_of("@$"), std::invalid_argument);
}

TEST(Level, ARingOfWallDoesNotCountTowardTheSize) {
    const std::string wall(130, '#');
    const std::string rows = wall + "\n#@$." + std::string(125, ' ') + "#\n" + wall;
    EXPECT_EQ(why_invalid(Grid::from_symbols(rows)), std::nullopt);
}

TEST(Level, SurvivesATripThroughItsGrid) {
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        const Level level = random_level(seed);
        const Grid grid = to_grid(level.board, level.start);
        const Level again = level_of(grid.to_symbols());
        EXPECT_EQ(again.start, level.start);
        EXPECT_EQ(to_grid(again.board, again.start), grid);
    }
}

TEST(Walk, GoesAroundBoxesAndJoinsPushes) {
    const Level level = one_box_example();
    const Board& board = level.board;
    EXPECT_EQ(walk_to(board, level.start, board.cell_at(4, 1))->size(), 8U);
    EXPECT_EQ(walk_to(board, level.start, board.cell_at(3, 1)), std::nullopt);
    EXPECT_EQ(player_region(board, level.start).size(), 15U);

    const std::vector<Push> pushes{{board.cell_at(3, 1), Direction::right},
                                   {board.cell_at(4, 1), Direction::right},
                                   {board.cell_at(5, 1), Direction::up}};
    EXPECT_EQ(replay(level, *route_through(level, pushes)).lurd, "lddrruRRdrU");
    EXPECT_EQ(route_through(level, std::span(pushes).last(1)), std::nullopt);
}

TEST(Words, ReadWell) {
    EXPECT_EQ(with_commas(1234567), "1,234,567");
    EXPECT_EQ(counted(1, "push", "pushes"), "1 push");
    EXPECT_EQ(abbreviated(999), "999");
    EXPECT_EQ(abbreviated(6000), "6k");
    EXPECT_EQ(abbreviated(999'900), "1M");
    EXPECT_EQ(abbreviated(1'000'000'000'000), "1T");
    EXPECT_EQ(abbreviated(1'000'000'000'000'000), "1P");
    EXPECT_EQ(byte_size(1536), "1.5 KiB");
}

TEST(Weights, GoWithTheirBoxesAndMakeTheCost) {
    Grid grid = Grid::from_symbols("@   \n $ $\n    \n .. \n");
    grid.set_weights(std::vector<BoxWeight>{7, 2});
    const Level level(grid);
    Replay played = replay(level, route_of("rdd"));
    EXPECT_EQ(played.cost, 3 + 2 * 7);
    EXPECT_EQ(to_grid(level.board, played.end).weights(), (std::vector<BoxWeight>{2, 7}));
    take_back(level.board, played.end, 'D');
    take_back(level.board, played.end, 'D');
    EXPECT_EQ(played.end.weights, level.start.weights);
}

}  // namespace
}  // namespace sokoscope::test
