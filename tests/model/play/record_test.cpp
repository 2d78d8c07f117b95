#include <gmock/gmock.h>

#include <chrono>
#include <functional>
#include <thread>

#include "formats/read.h"
#include "model/model.h"
#include "support/cavepacker.h"
#include "support/scratch_folder.h"

namespace sokoscope {
namespace {

using testing::ElementsAre;

constexpr std::string_view rooms_on_record =
    "########\n#      #\n#@ $ . #\n#      #\n########\n"
    "Title: First\n\nSolution\nudrRR\n\nSnapshot\nrR*R\n\nSnapshot\nuu\n\n"
    "#####\n# $.#\n#####\nTitle: Invalid\n\n"
    "#####\n#@$.#\n#####\nTitle: Third\n\n"
    "######\n#@$ .#\n######\nTitle: Fourth\n";

class PlayersRecord : public testing::Test {
protected:
    PlayersRecord() {
        const Collection rooms = read_collection(std::string(rooms_on_record), "rooms");
        model.library.open_item(
            model.library.keep(rooms, copy_of(std::string(rooms_on_record)), ""));
        play.update({});
    }

    void keys(std::string_view lurd) {
        for (const Direction direction : route_of(lurd)) {
            play.step(direction);
        }
    }

    void work_while(const std::function<bool()>& busy) {
        do {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            play.update({.seconds = 0.05});
            logbook.update(workspace.notices);
            model.library.update();
        } while (busy());
    }

    void settle() {
        work_while([&] {
            return play.hints().thinking() || play.replaying() || play.optima().thinking();
        });
    }

    void go_to(std::size_t level) {
        workspace.open(workspace.collection(), level);
        play.update({});
    }

    std::vector<std::string> listed() {
        std::vector<std::string> lurds;
        for (const KeptLine& line : logbook.lines()) {
            lurds.push_back(line.played.lurd);
        }
        return lurds;
    }

    Model model;
    Workspace& workspace = model.workspace;
    Play& play = model.play;
    Logbook& logbook = play.logbook();
};

TEST_F(PlayersRecord, AHintCountsUntilTheNextRestart) {
    play.ask(Dose::which_box);
    settle();
    keys("rrr");
    EXPECT_TRUE(play.best().empty());
    EXPECT_EQ(logbook.best_with_help().fewest_moves, "rRR");

    play.restart();
    keys("durrr");
    EXPECT_EQ(play.best().fewest_moves, "durRR");
    EXPECT_EQ(logbook.best_with_help().fewest_moves, "rRR");
}

TEST_F(PlayersRecord, HelpIsRememberedAcrossLevelsAndBookmarks) {
    play.replay_moves(route_of("rr"));
    settle();
    play.bookmark();
    go_to(2);
    go_to(0);
    EXPECT_TRUE(play.game().is_helped());
    play.restart();
    keys("u");
    play.load(logbook.lines().at(0));
    keys("r");
    EXPECT_TRUE(play.game().is_won());
    EXPECT_TRUE(play.best().empty());
}

TEST_F(PlayersRecord, ListsBestsBookmarksAndTheFilesLines) {
    keys("r");
    play.bookmark();
    keys("rr");
    EXPECT_THAT(listed(), ElementsAre("rRR", "r", "udrRR", "rR", "u"));
    EXPECT_EQ(logbook.lines().back().trouble, "Move 2 is blocked");
}

TEST_F(PlayersRecord, ALoadedSolutionIsNoWinAndUndoLeadsBack) {
    keys("d");
    const PlayRecords before = play.records();
    play.load(logbook.lines().at(0));
    settle();
    EXPECT_EQ(play.game().played(), "udrRR");
    EXPECT_EQ(play.records(), before);
    play.seek(0);
    play.undo();
    EXPECT_EQ(play.game().played(), "d");
}

TEST_F(PlayersRecord, AForgottenBestStaysForgottenUnlessBroughtBack) {
    keys("rrr");
    logbook.forget(logbook.lines().at(0));
    logbook.bring_back();
    EXPECT_EQ(play.best().fewest_moves, "rRR");
    logbook.forget(logbook.lines().at(0));
    go_to(2);
    go_to(0);
    EXPECT_TRUE(play.game().is_won());
    EXPECT_THAT(play.records().best, testing::IsEmpty());
}

TEST_F(PlayersRecord, AShortenedSolutionIsAWinWithHelp) {
    keys("durrr");
    logbook.shorten(logbook.lines().at(0), Metric::moves);
    work_while([&] { return logbook.shortening().running(); });
    EXPECT_EQ(play.best().fewest_moves, "durRR");
    EXPECT_EQ(logbook.best_with_help().fewest_moves, "rRR");
    EXPECT_EQ(workspace.notices.showing().back().text,
              "5 moves and 2 pushes became 3 and 2: the fewest moves");
}

TEST_F(PlayersRecord, NextUnsolvedSkipsTheSolvedAndTheInvalid) {
    const auto next = [&] {
        const bool found = play_next_unsolved(workspace, workspace.collection(), logbook.records());
        play.update({});
        return found ? workspace.title() : "";
    };
    EXPECT_EQ(next(), "Third");
    keys("r");
    EXPECT_EQ(next(), "Fourth");
    play.replay_moves(route_of("rr"));
    settle();
    EXPECT_EQ(next(), "First");
    keys("rrr");
    EXPECT_EQ(next(), "");

    SolvedCount tally;
    EXPECT_TRUE(tally.count_on(*workspace.collection(), logbook.records(), {}));
    EXPECT_EQ(tally.solved, 3);
    EXPECT_EQ(tally.with_help, 1);
}

TEST_F(PlayersRecord, ExportsMySolutionsAfterTheFilesOwn) {
    keys("rrr");
    go_to(3);
    play.replay_moves(route_of("rr"));
    settle();
    const test::ScratchFolder folder;
    model.library.prepare_to_show();
    model.library.export_shelf(logbook.records(), folder.path() / "mine.sok");
    work_while([&] { return model.library.busy(); });
    EXPECT_EQ(workspace.notices.showing().back().text,
              "Saved mine.sok: 3 levels, 2 with your solutions; 1 invalid left out");

    const Collection saved = read_file(folder.path() / "mine.sok");
    ASSERT_EQ(saved.entries.size(), 3);
    ASSERT_EQ(saved.entries[0].solutions.size(), 4);
    EXPECT_EQ(saved.entries[0].solutions[1].moves, "rR*R");
    EXPECT_EQ(saved.entries[0].solutions[3], (SavedMoves{"Solution 3/2", "rRR"}));
    EXPECT_THAT(saved.entries[2].solutions,
                ElementsAre(SavedMoves{"Solution with help 2/2", "RR"}));
}

TEST_F(PlayersRecord, AnExportNeverCostsTheSourceALevel) {
    const test::ScratchFolder folder;
    const auto file = folder.write("rooms.sok", rooms_on_record);
    SolutionsExport sok;
    sok.start(std::make_shared<const Collection>(read_file(file)), {}, file, workspace.notices);
    EXPECT_FALSE(sok.busy());
    EXPECT_THAT(workspace.notices.showing().back().text, testing::HasSubstr("come from that file"));
}

TEST(PlanPolishing, PutsAShorterPlanInPlaceAndKeepsTheOldProof) {
    const Level level(Grid::from_symbols("       \n@$ .   \n       \n"));
    const PushLine wandering = pushes_along(level, route_of("RRRurrdL"));
    const Game game(level);
    Inquiry inquiry;
    inquiry.turn_to({}, 1);
    inquiry.record({{}, Status::solved, wandering});

    Polisher polisher;
    EXPECT_FALSE(polisher.update(game, wandering, false));
    EXPECT_FALSE(polisher.has_work());
    do {
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
        if (const auto shorter = polisher.update(game, inquiry.advice().plan, true)) {
            inquiry.improve_plan(*shorter);
        }
    } while (polisher.has_work());
    EXPECT_EQ(inquiry.advice().plan, pushes_along(level, route_of("RR")));
    inquiry.turn_to({wandering.begin(), wandering.begin() + 3}, 1);
    EXPECT_EQ(inquiry.advice().outlook, Outlook::winnable);
}

TEST_F(PlayersRecord, ThePlanIsPolishedOnlyWhileNoHintShows) {
    workspace.open(read_file(test::cavepacker_files("xsokoban").at(0)));
    play.update({});
    play.ask(Dose::which_way);
    settle();
    EXPECT_FALSE(play.hints().polishing());
    const auto moves_of_plan = [&] {
        return route_through(workspace.level(), play.hints().advice().plan).value().size();
    };
    const std::size_t before = moves_of_plan();
    play.dismiss();
    work_while([&] { return play.hints().polishing() && moves_of_plan() == before; });
    EXPECT_LT(moves_of_plan(), before);
}

}  // namespace
}  // namespace sokoscope
