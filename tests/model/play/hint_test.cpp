#include "model/play/hint.h"

#include <gmock/gmock.h>

#include <random>
#include <set>

#include "core/replay.h"
#include "support/examples.h"
#include "support/random_level.h"

namespace sokoscope {
namespace {

// Tries every position, with no rule and no solver.
bool can_be_won_by_brute_force(const Board& board, const Position& start) {
    std::vector<Position> queue{start};
    std::set<std::pair<Cell, std::vector<Cell>>> seen;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        if (is_solved(board, queue[next])) {
            return true;
        }
        for (const Direction direction : all_directions) {
            Position position = queue[next];
            take_step(board, position, direction);
            if (seen.emplace(position.player, position.boxes).second) {
                queue.push_back(position);
            }
        }
    }
    return false;
}

TEST(Hint, NamesThePushThatLostAndTheRule) {
    const Level level = test::level_of("     \n@$ . \n     \n");
    const Hint hint = hint_for(level, route_of("rdrullur"), {});
    EXPECT_EQ(hint.status, Outlook::lost);
    EXPECT_EQ(hint.last_winnable_push, 1);
    EXPECT_EQ(hint.first_lost_push, 2);
    EXPECT_THAT(hint.reason, testing::HasSubstr("Dead square"));
    EXPECT_THAT(hint.reason, testing::HasSubstr("Push 2 lost the game"));
}

TEST(Hint, GivesTheWalkUpToTheNextPushAndRefusesBlockedMoves) {
    const Level level = test::level_of("@  $ .\n");
    EXPECT_EQ(hint_for(level, {}, {}).next, "rrR");
    EXPECT_EQ(hint_for(level, route_of("rrrr"), {}).status, Outlook::solved);
    EXPECT_THROW(hint_for(level, route_of("ru"), {}), std::invalid_argument);
}

TEST(Hint, ClaimsNothingWhenTheSearchIsCutShort) {
    const SolveOptions hurried{.limits = {.expansions = 1}};
    EXPECT_EQ(hint_for(test::seven_box_example(), {}, hurried).status, Outlook::unknown);

    // A box on a dead square is proof enough of the loss, but not that the start could be won.
    const Hint hint = hint_for(test::seven_box_example(), route_of("rdru"), hurried);
    EXPECT_EQ(hint.status, Outlook::lost);
    EXPECT_EQ(hint.last_winnable_push, std::nullopt);
    EXPECT_THAT(hint.reason, testing::HasSubstr("perhaps earlier"));
}

TEST(Hint, AgreesWithBruteForceAfterRandomPlay) {
    int lost_by_a_push = 0;
    for (std::uint32_t seed = 0; seed < 400; ++seed) {
        const Level level = test::random_level(seed, 5, 2);
        std::mt19937 random(seed);
        Position position = level.start;
        Route route;
        std::vector<bool> winnable{can_be_won_by_brute_force(level.board, position)};
        for (int move = 0; move < 30; ++move) {
            const Direction direction = all_directions[random() % 4];
            const Step step = take_step(level.board, position, direction);
            if (step != Step::blocked) {
                route.push_back(direction);
            }
            if (step == Step::push) {
                winnable.push_back(can_be_won_by_brute_force(level.board, position));
            }
        }
        const Hint hint = hint_for(level, route, {});
        ASSERT_NE(hint.status, Outlook::unknown) << seed;
        ASSERT_EQ(hint.status == Outlook::lost, !winnable.back()) << seed;
        if (hint.status == Outlook::lost) {
            const std::size_t first = std::ranges::count(winnable, true);
            ASSERT_EQ(hint.first_lost_push, first) << seed;
            ASSERT_EQ(hint.last_winnable_push, first > 0 ? std::optional(first - 1) : std::nullopt);
            ASSERT_EQ(hint.culprits.has_value(), !level.board.has_spare_boxes()) << seed;
            if (hint.culprits) {
                const Level alone(*hint.culprits);
                ASSERT_EQ(alone.start.player, position.player) << seed;
                ASSERT_TRUE(std::ranges::includes(position.boxes, alone.start.boxes)) << seed;
                ASSERT_FALSE(can_be_won_by_brute_force(alone.board, alone.start)) << seed;
            }
            lost_by_a_push += first > 0 ? 1 : 0;
        }
    }
    EXPECT_GT(lost_by_a_push, 20);
}

TEST(Hint, LeadsToAWinWhenAskedAfreshAfterEveryPush) {
    std::vector<Level> levels{test::seven_box_example()};
    for (std::uint32_t seed = 0; seed < 100; ++seed) {
        levels.push_back(test::random_level(seed));
    }
    for (const Level& level : levels) {
        std::string moves;
        Hint hint = hint_for(level, {}, {});
        while (hint.status == Outlook::winnable && moves.size() < 500) {
            moves += hint.next;
            hint = hint_for(level, route_of(moves), {});
        }
        ASSERT_TRUE(moves.empty() || hint.status == Outlook::solved) << moves;
    }
}

// The answers in these tests are made up, so that any outcome of the solver can be had.
PushLine made_up_line(Cell length) {
    PushLine line;
    for (Cell box = 0; box < length; ++box) {
        line.push_back({box, Direction::right});
    }
    return line;
}

// Returns the number of questions on whether a position can be won.
int answer_all(Inquiry& inquiry, std::size_t winnable_below, std::size_t lost_from) {
    int questions = 0;
    for (auto question = inquiry.next_question(); question; question = inquiry.next_question()) {
        const std::size_t pushes = question->pushes.size();
        Finding finding{.pushes = question->pushes,
                        .lost_since = pushes,
                        .asked_why = question->suspects.has_value()};
        if (pushes < winnable_below) {
            finding.status = Status::solved;
            finding.plan = {{999, Direction::up}, {998, Direction::up}};
        } else if (pushes >= lost_from) {
            finding.status = Status::unsolvable;
        } else {
            finding.status = Status::time_limit;
            finding.seconds = question->seconds;
        }
        inquiry.record(finding);
        questions += finding.asked_why ? 0 : 1;
    }
    return questions;
}

TEST(Inquiry, BisectsALongGame) {
    Inquiry inquiry;
    inquiry.turn_to(made_up_line(500), 60);
    EXPECT_LE(answer_all(inquiry, 123, 123), 11);
    EXPECT_EQ(inquiry.advice().losing_push(), 123);
}

TEST(Inquiry, GivesARangeWhereTheSolverCannotTell) {
    Inquiry inquiry;
    inquiry.turn_to(made_up_line(10), 60);
    answer_all(inquiry, 4, 7);
    EXPECT_EQ(inquiry.advice().losing_push(), std::nullopt);
    EXPECT_EQ(inquiry.advice().when_lost(), "One of pushes 4 to 7 lost the game.");
}

TEST(Inquiry, AsksNothingWhileThePlanIsFollowed) {
    Inquiry inquiry;
    inquiry.turn_to({}, 60);
    answer_all(inquiry, 1, 1);
    const PushLine plan = inquiry.advice().plan;
    inquiry.turn_to({plan[0]}, 60);
    EXPECT_FALSE(inquiry.next_question());
    EXPECT_EQ(inquiry.advice().plan, PushLine{plan[1]});
}

TEST(Inquiry, KeepsTheBestTryWhileItIsFollowedAndNotRefuted) {
    Inquiry inquiry;
    inquiry.note_best_try(made_up_line(1), {made_up_line(3)[1], made_up_line(3)[2]});
    EXPECT_EQ(inquiry.advice().best_try, made_up_line(3));
    EXPECT_EQ(inquiry.advice().outlook, Outlook::unknown);
    inquiry.turn_to(made_up_line(2), 60);
    EXPECT_EQ(inquiry.advice().best_try, PushLine{made_up_line(3)[2]});
    inquiry.turn_to({{999, Direction::up}}, 60);
    EXPECT_TRUE(inquiry.advice().best_try.empty());
    inquiry.record({.pushes = made_up_line(2), .status = Status::unsolvable, .lost_since = 2});
    inquiry.turn_to({}, 60);
    EXPECT_TRUE(inquiry.advice().best_try.empty());
}

TEST(Inquiry, AsksForAWayBackToTheShortestKnownWin) {
    Inquiry inquiry;
    inquiry.know_win(made_up_line(5));
    inquiry.know_win(made_up_line(7));
    inquiry.turn_to({}, 60);
    EXPECT_EQ(inquiry.advice().outlook, Outlook::winnable);
    EXPECT_EQ(inquiry.next_question()->known_wins.at(0), made_up_line(5));
}

}  // namespace
}  // namespace sokoscope
