#include "model/play/game.h"

#include <gmock/gmock.h>

#include <map>
#include <random>
#include <set>

#include "core/replay.h"
#include "model/play/box_routes.h"
#include "model/play/follow_along.h"
#include "model/play/records.h"
#include "support/examples.h"
#include "support/random_level.h"

namespace sokoscope {
namespace {

Game game_in_a_room() {
    return Game(
        test::level_of("      \n"
                       "@ $ . \n"
                       "      \n"));
}

TEST(Game, UndoesAClickAsOneStepAndAKeyAsOneMove) {
    Game game = game_in_a_room();
    game.play(route_of("rr"));
    game.play(route_of("u"));
    EXPECT_EQ(game.played(), "rRu");
    game.undo();
    EXPECT_EQ(game.played(), "rR");
    game.undo();
    EXPECT_EQ(game.position(), game.level().start);
    EXPECT_FALSE(game.can_undo());
    game.redo();
    EXPECT_EQ(game.played(), "rR");
    EXPECT_EQ(game.pushes().size(), 1);
}

TEST(Game, KeepsTheFutureUntilAnotherMoveIsMade) {
    Game game = game_in_a_room();
    game.play(route_of("rru"));
    game.seek(0);
    EXPECT_FALSE(game.play(route_of("l")));
    game.play(route_of("r"));
    EXPECT_EQ(game.line(), "rRu");
    game.play(route_of("d"));
    EXPECT_EQ(game.line(), "rd");
}

TEST(Game, UndoesARestartEvenAfterNewMoves) {
    Game game = game_in_a_room();
    game.play(route_of("rr"));
    game.restart();
    EXPECT_EQ(game.position(), game.level().start);
    game.play(route_of("d"));
    game.undo();
    game.undo();
    EXPECT_EQ(game.played(), "rR");
    game.redo();
    game.redo();
    EXPECT_EQ(game.played(), "d");
}

TEST(Game, StopsAtTheWin) {
    Game game = game_in_a_room();
    game.play(route_of("rrrr"));
    EXPECT_EQ(game.played(), "rRR");
    EXPECT_TRUE(game.is_won());
    EXPECT_FALSE(game.play(route_of("u")));
}

TEST(Game, WinsASolvedStartOnlyAfterAPush) {
    Game game(test::level_of("@*  \n    \n"));
    game.play(route_of("du"));
    EXPECT_FALSE(game.is_won());
    game.play(route_of("rdrrul"));
    EXPECT_TRUE(game.is_won());
}

TEST(Game, KeepsTheLegalPartOfAStoredHistory) {
    const Game game(game_in_a_room().level(), {{"r u u r"}, 7, 99});
    EXPECT_EQ(game.played(), "ru");
}

TEST(Game, StaysTrueToItsMovesAndItsHistoryUnderRandomCommands) {
    for (std::uint32_t seed = 0; seed < 100; ++seed) {
        std::mt19937 random(seed);
        Game game(test::random_level(seed));
        for (int command = 0; command < 60; ++command) {
            const Route route{all_directions[random() % 4], all_directions[random() % 4]};
            switch (random() % 12) {
                case 0: game.undo(); break;
                case 1: game.redo(); break;
                case 2: game.restart(); break;
                case 3: game.seek(random() % 10); break;
                case 4: game.lay_ahead(route); break;
                default: game.play(route);
            }
            const Replay played = replay(game.level(), route_of(game.played()));
            ASSERT_EQ(played.end, game.position()) << seed;
            ASSERT_EQ(played.lurd, game.played()) << seed;
            ASSERT_EQ(played.pushes, game.pushes().size()) << seed;
            ASSERT_EQ(Game(game.level(), game.history()).history(), game.history()) << seed;
        }
    }
}

// The slow way: breadth-first over pushes of one box, with a walk for every side of it.
std::map<Cell, std::size_t> fewest_pushes_by_walking(const Level& level, Cell box) {
    std::map<Cell, std::size_t> fewest;
    std::set<std::pair<Cell, Cell>> seen;
    std::vector<std::tuple<Position, Cell, std::size_t>> queue{{level.start, box, 0}};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const auto [position, cell, pushes] = queue[next];
        fewest.try_emplace(cell, pushes);
        for (const Direction direction : all_directions) {
            Position after{level.board.neighbour(cell, opposite(direction)), position.boxes};
            const Cell ahead = level.board.neighbour(cell, direction);
            if (walk_to(level.board, position, after.player) &&
                take_step(level.board, after, direction) == Step::push &&
                seen.insert({cell, ahead}).second) {
                queue.emplace_back(after, ahead, pushes + 1);
            }
        }
    }
    fewest.erase(box);
    return fewest;
}

TEST(BoxRoutes, AgreeWithASearchThatWalks) {
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        const Level level = test::random_level(seed, 8, 4);
        for (const Cell box : level.start.boxes) {
            const BoxRoutes routes(Game(level), box);
            std::map<Cell, std::size_t> fewest;
            for (const Cell target : routes.targets()) {
                const std::vector<Push> pushes = routes.pushes_to(target).value();
                ASSERT_TRUE(route_through(level, pushes)) << seed;
                ASSERT_EQ(level.board.neighbour(pushes.back().box, pushes.back().direction),
                          target);
                fewest[target] = pushes.size();
            }
            ASSERT_EQ(fewest, fewest_pushes_by_walking(level, box)) << seed;
        }
    }
}

TEST(BoxRoutes, TurnOnceAcrossTheLargestBoard) {
    Grid grid(max_board_side, max_board_side);
    grid.at(0, 0).player = grid.at(1, 1).box = grid.at(127, 127).goal = true;
    const Level level(grid);
    const auto pushes =
        BoxRoutes(Game(level), level.start.boxes[0]).pushes_to(level.board.cell_at(127, 127));
    EXPECT_EQ(route_through(level, pushes.value())->size(), 1 + 126 + 2 + 126);
}

TEST(FollowAlong, GroupsEqualMovesAndBreaksWhereThePlayerStands) {
    const std::vector<GroupedStep> steps = grouped_steps("rrrrDDd", std::vector<std::size_t>{1});
    std::vector<std::string> words;
    std::ranges::transform(steps, std::back_inserter(words), &GroupedStep::words);
    EXPECT_THAT(words, testing::ElementsAre("right 1", "right 3", "push down 2", "down 1"));
    EXPECT_EQ(piece_after(steps, 1), 1);
    EXPECT_EQ(piece_after(steps, 5), 2);
    EXPECT_EQ(piece_after(steps, 7), 4);
}

TEST(Records, KnowABoardWhateverSurroundsIt) {
    const std::string key = board_key(test::level_of("@$.\n"));
    EXPECT_EQ(board_key(test::level_of("  #####\n  #@$.#*\n  #####\n")), key);
    EXPECT_NE(board_key(test::level_of("@$.#$.\n")), key);
    EXPECT_NE(board_key(test::level_of("@$ .\n")), key);
}

TEST(Records, KeepTheFewestMovesAndTheFewestPushesApart) {
    BestSolutions best;
    EXPECT_TRUE(best.offer("rRRR"));
    EXPECT_TRUE(best.offer("ullddR"));
    EXPECT_FALSE(best.offer("ulldRR"));
    EXPECT_EQ(best, (BestSolutions{"rRRR", "ullddR"}));
}

}  // namespace
}  // namespace sokoscope
