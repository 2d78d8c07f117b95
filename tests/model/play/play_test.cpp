#include "model/play/play.h"

#include <gmock/gmock.h>

#include <thread>

#include "core/replay.h"
#include "model/play/hint.h"

namespace sokoscope {
namespace {

constexpr std::string_view play_room =
    "      \n"
    "@ $ . \n"
    "      \n";

// Two steps right push a box into the doorway, and there is no way round it.
constexpr std::string_view room_with_a_door =
    "   #  \n"
    "@ $   \n"
    "  .#  \n"
    "*  #  \n";

class PlayMode : public testing::Test {
protected:
    void open(std::string_view rows) {
        workspace.open(Collection{.entries = {entry_of(Grid::from_symbols(rows))}});
        play.update({});
    }

    void keys(std::string_view lurd) {
        for (const Direction direction : route_of(lurd)) {
            play.step(direction);
        }
    }

    void settle() {
        do {
            std::this_thread::yield();
            play.update({.seconds = 0.05});
        } while (play.hints().thinking() || play.replaying() || play.optima().thinking());
    }

    Cell cell(int x, int y) const { return play.game().level().board.cell_at(x, y); }
    void click(int x, int y) { play.click(cell(x, y)); }

    Workspace workspace;
    Play play{workspace};
};

TEST_F(PlayMode, WalksAndPushesByClicks) {
    open(play_room);
    click(5, 0);
    EXPECT_EQ(play.game().moves(), 6);
    click(2, 1);
    ASSERT_TRUE(play.selection());
    click(4, 1);
    EXPECT_TRUE(play.game().is_won());
    play.undo();
    EXPECT_EQ(play.game().moves(), 6);
}

TEST_F(PlayMode, ShowsFastKeysSmoothlyAndDropsNone) {
    open(play_room);
    keys("urrrrrdd");
    play.undo();
    EXPECT_EQ(play.game().played(), "urrrrrd");
    play.update({.seconds = 0.01});
    EXPECT_EQ(play.glide().stride(), 'u');
    for (int frame = 0; frame < 30; ++frame) {
        play.update({.seconds = 1.0 / 60});
    }
    EXPECT_TRUE(play.glide().has_arrived(play.game()));
    EXPECT_EQ(play.glide().position(), play.game().position());
}

TEST_F(PlayMode, GoesBackToJustBeforeThePointOfNoReturn) {
    open(play_room);
    keys("rrdrullur");
    settle();
    EXPECT_EQ(play.hints().advice().losing_push(), 2);
    ASSERT_TRUE(play.hints().advice().deadlock);
    EXPECT_EQ(play.hints().advice().deadlock->boxes, play.game().position().boxes);
    play.go_back_to_winnable();
    EXPECT_EQ(play.game().played(), "rRdr");
    EXPECT_EQ(play.hints().advice().outlook, Outlook::winnable);
}

TEST_F(PlayMode, GivesHintsInDosesAndAllButTheTrickAtOnce) {
    settle();
    for (int press = 0; press < 300 && !play.game().is_won(); ++press) {
        const std::size_t pushes = play.game().pushes().size();
        const Dose dose = play.hints().next_dose();
        play.ask(dose);
        if (dose == Dose::trick) {
            settle();
        }
        ASSERT_EQ(play.hints().awaited_dose(), Dose::none);
        ASSERT_TRUE(play.hints().shown_dose() == dose || dose == Dose::one_push);
        ASSERT_EQ(play.game().pushes().size(), pushes + (dose == Dose::one_push ? 1 : 0));
    }
    EXPECT_TRUE(play.won_with_new_best());
    EXPECT_EQ(play.game().moves(), 34);
    EXPECT_EQ(play.optima().fewest(Metric::moves), 34);
    EXPECT_EQ(play.optima().fewest(Metric::pushes), 12);
}

TEST_F(PlayMode, AStageStaysWhateverIsPushedUntilItIsReached) {
    open("#####   \n.@$     \n#####   \n");
    workspace.settings.light = Light::off;
    play.ask(Dose::stage);
    settle();
    const Course& course = play.hints().course();
    ASSERT_EQ(course.size(), 2);
    EXPECT_FALSE(play.hints().hint());
    EXPECT_THAT(course.next_stage().end.boxes, testing::ElementsAre(cell(6, 1)));
    keys("rrr");
    EXPECT_EQ(play.hints().shown_dose(), Dose::stage);
    EXPECT_FALSE(play.hints().shows_advice());
    keys("r");
    EXPECT_EQ(course.stages_done(), 1);
    EXPECT_TRUE(play.hints().shows_card());
    EXPECT_EQ(play.hints().next_dose(), Dose::stage);
    play.ask(Dose::stage);
    settle();
    EXPECT_EQ(course.stages_done(), 1);
    play.undo();
    EXPECT_EQ(course.stages_done(), 0);
}

TEST_F(PlayMode, LeadsBackToTheSolutionThatCameWithTheLevel) {
    // With more than eight boxes, no shorter plan is looked for at once.
    Entry entry =
        entry_of(Grid::from_symbols("        \n@ $  .  \n        \n        \n********\n"));
    entry.solutions = {{"Roundabout", "rurDldRRRdrU"}};
    workspace.open(Collection{.entries = {entry}});
    settle();
    EXPECT_EQ(play.logbook().best_known().fewest_moves.size(), 12);
    EXPECT_EQ(play.hints().advice().plan.size(), 5);
    keys("rR");
    settle();
    EXPECT_GT(play.hints().advice().way_back, 0);
    EXPECT_EQ(play.hints().advice().outlook, Outlook::winnable);
}

TEST_F(PlayMode, OffersTheMapOnlyOfALevelThatFitsOnIt) {
    const auto is_offered = [&] {
        do {
            settle();
        } while (play.map_offer().thinking());
        return play.map_offer().is_made();
    };
    open(play_room);
    EXPECT_TRUE(is_offered());
    open("            \n            \n  * * * * * \n            \n @$.        \n            \n");
    EXPECT_FALSE(is_offered());
}

TEST_F(PlayMode, AHintLastsWhileItsBoxKeepsToItsWay) {
    open("       \n@ $   .\n       \n");
    settle();
    EXPECT_EQ(play.hints().next_dose(), Dose::stage);
    play.ask(Dose::which_way);
    play.ask(Dose::goal_order);
    keys("rrr");
    ASSERT_TRUE(play.hints().hint());
    EXPECT_THAT(play.hints().hint()->way_after(2),
                testing::ElementsAre(cell(4, 1), cell(5, 1), cell(6, 1)));
    EXPECT_THAT(play.hints().goal_order(), testing::ElementsAre(cell(6, 1)));
    keys("urd");
    EXPECT_FALSE(play.hints().hint());
    EXPECT_TRUE(play.hints().goal_order().empty());
}

TEST_F(PlayMode, MarksThePushThatLostOnlyWhereItWasMade) {
    open(play_room);
    keys("rrdrullur");
    settle();
    EXPECT_TRUE(play.losing_pushes().empty());
    play.go_back_to_winnable();
    EXPECT_THAT(play.losing_pushes(), testing::ElementsAre(Push{cell(3, 1), Direction::up}));
    play.seek(0);
    EXPECT_TRUE(play.losing_pushes().empty());
}

TEST_F(PlayMode, ATrialHasOnlyTheCulpritsAndLeavesTheGameAlone) {
    open(room_with_a_door);
    keys("rr");
    settle();
    PlayRecords before = play.records();
    before.games.begin()->second.attempts[0].insert(0, GameHistory::help_mark);
    play.ask(Dose::only_culprits);
    ASSERT_TRUE(play.trial());
    EXPECT_THAT(play.game().position().boxes, testing::ElementsAre(cell(3, 1)));
    keys("rr");
    ASSERT_TRUE(play.trial()->deadlock());
    EXPECT_EQ(play.trial()->deadlock()->title, "Dead square");
    play.restart();
    EXPECT_EQ(play.records(), before);

    play.ask(Dose::ways_out);
    EXPECT_TRUE(play.replaying());
    settle();
    EXPECT_EQ(play.game().pushes(), play.trial()->diagnosis().ways_out.back().pushes);
    play.dismiss();
    EXPECT_EQ(play.game().played(), "rR");
    EXPECT_EQ(play.game().position().boxes.size(), 2);
    EXPECT_EQ(play.records(), before);
}

TEST_F(PlayMode, StepsByPushAndReplaysAtTheChosenSpeed) {
    open("@     $   .\n");
    keys("rrrrrrlrrl");
    play.seek(0);
    for (const std::size_t moves : {6, 9, 10, 10}) {
        play.seek_push(1);
        EXPECT_EQ(play.game().moves(), moves);
    }
    for (const std::size_t moves : {9, 6, 0, 0}) {
        play.seek_push(-1);
        EXPECT_EQ(play.game().moves(), moves);
    }
    const auto moves_replayed_at = [&](double speed) {
        play.seek(0);
        play.replay_speed = speed;
        play.set_replaying(true);
        play.update({.seconds = 0.25});
        return play.game().moves();
    };
    EXPECT_EQ(moves_replayed_at(1), 3);
    EXPECT_EQ(moves_replayed_at(4), 10);
}

TEST_F(PlayMode, FollowsAlongBoxByBox) {
    open(".$ @ $ .\n");
    play.ask(Dose::follow_along);
    settle();
    ASSERT_EQ(play.plan()->parts.size(), 2);
    play.follow_part(1);
    EXPECT_EQ(boxes_on_goals(play.game().level().board, play.game().position()), 1);
    const std::size_t first_part = play.game().moves();
    play.follow_part(1);
    EXPECT_TRUE(play.game().is_won());
    play.follow_part(-1);
    EXPECT_EQ(play.game().moves(), first_part);
}

TEST_F(PlayMode, GivesTheSameHintsAsOneBlockingCall) {
    settle();
    keys("rurr");
    settle();
    const Game& game = play.game();
    while (!play.hints().advice().plan.empty()) {
        const std::string before(game.played());
        play.ask(Dose::one_push);
        ASSERT_EQ(before + hint_for(game.level(), route_of(before), {}).next, game.played());
    }
    EXPECT_TRUE(game.is_won());
}

TEST_F(PlayMode, WithTheLightOffThinksOnlyWhenAskedAndAMoveCancelsThat) {
    workspace.settings.light = Light::off;
    open(play_room);
    EXPECT_FALSE(play.hints().thinking());
    play.ask(Dose::all);
    EXPECT_TRUE(play.hints().thinking());
    keys("rr");
    EXPECT_FALSE(play.hints().thinking());
    settle();
    EXPECT_EQ(play.game().played(), "rR");
    play.ask(Dose::all);
    settle();
    EXPECT_TRUE(play.game().is_won());
}

TEST_F(PlayMode, FindsAHintOnALevelThatStartsSolved) {
    open("@*  \n    \n");
    const Hint hint = hint_for(workspace.level(), {}, {});
    EXPECT_EQ(hint.status, Outlook::solved);
    EXPECT_EQ(hint.next, "R");
    play.ask(Dose::all);
    settle();
    EXPECT_TRUE(play.game().is_won());
}

TEST_F(PlayMode, FollowsAlongForwardsAndBack) {
    open("@   $  .\n");
    keys("r");
    play.ask(Dose::follow_along);
    settle();
    ASSERT_EQ(play.plan()->steps.size(), 3);
    play.follow(1);
    EXPECT_EQ(play.game().played(), "rrr");
    play.follow(1);
    EXPECT_TRUE(play.game().is_won());
    play.follow(1);
    play.follow(-1);
    EXPECT_EQ(play.game().played(), "rrr");
}

TEST_F(PlayMode, LookingAtAPlanRecordsOnlyThatThereWasHelp) {
    open(play_room);
    keys("urr");
    play.seek(0);
    PlayRecords before = play.records();
    before.games.begin()->second.attempts[0].insert(0, GameHistory::help_mark);
    for (const Dose dose : {Dose::follow_along, Dose::all}) {
        play.ask(dose);
        settle();
        play.undo();
        play.restart();
        click(0, 2);
        play.seek(play.game().line().size());
        ASSERT_TRUE(play.game().is_won());
        play.take_over();
        EXPECT_EQ(play.records(), before);
        play.dismiss();
        EXPECT_EQ(play.records(), before);
    }
    play.seek(play.game().line().size());
    EXPECT_EQ(play.game().played(), "urr");
    EXPECT_EQ(play.best(), BestSolutions());
}

TEST_F(PlayMode, APlanCanBeTakenOverHalfWay) {
    open("@   $  .\n");
    play.ask(Dose::follow_along);
    settle();
    play.follow(1);
    play.take_over();
    EXPECT_FALSE(play.plan());
    EXPECT_EQ(play.game().line(), "rrr");
    keys("rrr");
    EXPECT_TRUE(play.won_with_new_best());
}

TEST_F(PlayMode, ReplaysPastedMovesFromWhereTheyFit) {
    open(play_room);
    keys("d");
    play.replay_moves(route_of("rrr"));
    settle();
    EXPECT_EQ(play.game().played(), "rRR");
    play.restart();
    keys("rr");
    play.replay_moves(route_of("uu"));
    EXPECT_THAT(workspace.notices.showing().back().text, testing::HasSubstr("move 2 is blocked"));
    play.replay_moves(route_of("u"));
    settle();
    EXPECT_EQ(play.game().played(), "rRu");
}

TEST_F(PlayMode, BelievesOnlyASolutionOfTheFileThatWins) {
    Entry entry = entry_of(Grid::from_symbols(play_room));
    entry.solutions = {{.moves = "?"}, {.moves = "rr"}};
    workspace.open(Collection{.entries = {entry}});
    workspace.settings.light = Light::off;
    play.update({});
    EXPECT_EQ(play.hints().advice().outlook, Outlook::unknown);
    entry.solutions.push_back({.moves = "3r"});
    workspace.open(Collection{.entries = {entry}});
    play.update({});
    EXPECT_EQ(play.hints().advice().outlook, Outlook::winnable);
}

TEST_F(PlayMode, KeepsTheGameOfEachLevel) {
    open(play_room);
    keys("rr");
    open("@$ .\n");
    EXPECT_EQ(play.game().moves(), 0);
    open(play_room);
    EXPECT_EQ(play.game().played(), "rR");

    workspace.send(Mode::play, route_of("d"));
    play.update({});
    EXPECT_EQ(play.game().played(), "d");
    play.undo();
    play.undo();
    EXPECT_EQ(play.game().played(), "rR");
}

}  // namespace
}  // namespace sokoscope
