#include "core/replay.h"
#include "model/model.h"
#include "support/cavepacker.h"
#include "ui/app.h"
#include "ui/kit/exchange.h"
#include "window/window_test.h"

namespace sokoscope::test {
namespace {

class WatchWindow : public WindowTest {
protected:
    Watch& watch() { return model().watch; }
    Counters counters() { return watch().search().counters(); }

    void start_after(std::uint64_t expansions, Scene launch = {}) {
        launch.after = expansions;
        start(launch);
        wait_for_pause();
    }
    void wait_for_pause() {
        ASSERT_TRUE(run_until([&] { return !watch().running(); }));
    }
    void enter(std::string_view field, std::string_view text) {
        click(field);
        type(text);
        press("Return");
    }
    std::vector<std::string> labels() {
        std::vector<std::string> texts;
        for (const Mark& mark : board().marks) {
            if (mark.kind == Mark::Kind::label) {
                texts.push_back(mark.text);
            }
        }
        return texts;
    }
};

TEST_F(WatchWindow, OpensRunningAndObeysTheTransport) {
    start();
    EXPECT_TRUE(watch().running());
    run_frames(60);
    press("space");
    const std::uint64_t paused_at = counters().expanded;
    EXPECT_GT(paused_at, 0U);
    run_frames(10);
    EXPECT_EQ(counters().expanded, paused_at);
    EXPECT_GT(app().idle_seconds(), 1);

    press("Right Right Right Left");
    click("Step");
    EXPECT_EQ(counters().expanded, paused_at + 3);
    click("Reset");
    EXPECT_EQ(counters().visited, 1U);
}

TEST_F(WatchWindow, ShowsTheCountsOfTheManual) {
    start_after(4027);
    for (const char* words :
         {"Expanding state 4,026", "depth 23", "5,006", "979", "5,105", "387", "414", "7 of 30",
          "3,238", "Blocked", "New: state 5,005", "Dead corner", "10,524 generated"}) {
        EXPECT_TRUE(shows(words)) << words;
    }
    EXPECT_THAT(labels(), testing::ElementsAre("10", "27", "25", "140", "104", "45", "63"));
    press("d");
    EXPECT_THAT(labels(), testing::IsEmpty());
    EXPECT_TRUE(shows("? of 30"));
    click("Where boxes have been");
    EXPECT_FALSE(board().marks.empty());
}

TEST_F(WatchWindow, KeepsToTheTypedBound) {
    start_after(0);
    enter("Expansions per frame", "7");
    press("space");
    const std::uint64_t before = counters().expanded;
    run_frames(10);
    EXPECT_EQ(counters().expanded, before + 70);
    EXPECT_TRUE(shows("last frame: 7"));

    const Rect slider = area_of("Pace");
    drag(slider.centre(), slider.corner());
    EXPECT_TRUE(shows("that is 1 a second"));
    const std::uint64_t slow_start = counters().expanded;
    run_frames(180);
    EXPECT_EQ(counters().expanded, slow_start + 3);
}

TEST_F(WatchWindow, PlaysAndCopiesTheSolution) {
    start_after(1'000'000);
    EXPECT_TRUE(shows("Solved in 34 moves, 12 pushes"));
    ASSERT_TRUE(run_until([&] { return !watch().playback()->playing(); }));
    EXPECT_TRUE(is_solved(watch().board(), watch().playback()->position()));

    click("Solution");
    EXPECT_TRUE(shows("move 17 of 34"));
    press("Left");
    run_frames(30);
    EXPECT_TRUE(shows("move 16 of 34"));
    click("Copy LURD");
    EXPECT_TRUE(replay(workspace().level(), route_of(ui::clipboard_text())).solved);
}

TEST_F(WatchWindow, SaysWhenThereIsNoSolution) {
    start_on("#####\n#$@.#\n#####\n");
    wait_for_pause();
    EXPECT_TRUE(shows("There is no solution"));
}

TEST_F(WatchWindow, ExplainsEachSuccessor) {
    start_after(4027);
    click("Successor 1");
    EXPECT_TRUE(shows("Kept: state 3,238"));
    EXPECT_TRUE(shows("This route, at depth 24"));
    click("Successor 4");
    EXPECT_EQ(std::count_if(board().boxes.begin(), board().boxes.end(),
                            [](const auto& box) { return box.guilty; }),
              1);
    EXPECT_TRUE(shows(watch().chosen_successor()->evidence->sentence));
    click("Code");
    EXPECT_TRUE(shows("prune it"));
}

TEST_F(WatchWindow, InspectsAStateOfTheQueueAndPlaysOn) {
    start_after(4027);
    click("State 4028");
    EXPECT_TRUE(shows("State 4,028 · depth 23"));
    EXPECT_EQ(board().trail.size(), 24U);
    click("Queue");
    EXPECT_TRUE(shows("4,035"));
    click("State");
    click("Parent");
    EXPECT_TRUE(shows("depth 22"));
    click("Play from this state");
    EXPECT_EQ(workspace().mode, Mode::play);
}

TEST_F(WatchWindow, TravelsInTime) {
    start_after(8000);
    click("Timeline");
    EXPECT_NEAR(counters().expanded, 4000, 50);
    click("Run to…");
    enter("Expansion number", "4027");
    wait_for_pause();
    EXPECT_EQ(counters().visited, 5006U);

    click("Next prune");
    wait_for_pause();
    EXPECT_EQ(watch().chosen_successor()->fate, Fate::pruned);
    click("Run to…");
    click(title_of(Rule::squares));
    wait_for_pause();
    EXPECT_EQ(counters().pruned_by(Rule::squares), 28U);
    click("Layer");
    wait_for_pause();
    EXPECT_EQ(watch().search().layer(counters().depth).on_frontier, 0U);
    press("End");
    EXPECT_EQ(counters().expanded, 8000U);
}

TEST_F(WatchWindow, ANumberFieldReadsWhatIsPlainAndRefusesTheRestAloud) {
    start({.search = {.algorithm = Algorithm::astar}, .after = 0});
    const auto enter = [&](const char* text) {
        click("Weight of h");
        type(text);
        press("Return");
        return model().watch.options().h_weight;
    };
    EXPECT_EQ(enter("1,5"), 1.5);
    EXPECT_EQ(enter("2x"), 1.5);
    EXPECT_TRUE(shows("“2x” was not taken"));
    EXPECT_EQ(enter("20k"), 1.5);
    EXPECT_TRUE(shows("from 0 to 100"));
}

TEST_F(WatchWindow, ASearchFromMidGameOffersTheStart) {
    start({.mode = Mode::watch, .after = 0, .moves = route_of("r")});
    EXPECT_TRUE(shows("after move 1"));
    EXPECT_TRUE(is_painted_cleanly());
    click("From the start");
    EXPECT_TRUE(model().watch.opening().empty());
}

TEST_F(WatchWindow, SwitchesAlgorithmMetricAndRules) {
    start_after(100);
    click("A*");
    click("a push");
    click("Frozen boxes");
    press("Right");
    const SearchOptions expected{
        Algorithm::astar, Metric::pushes, {Rule::corners, Rule::squares, Rule::freeze}};
    EXPECT_EQ(watch().search().options(), expected);
    EXPECT_TRUE(shows("g 0 + h"));
    press("ctrl+shift+c");
    EXPECT_THAT(ui::clipboard_text(),
                testing::HasSubstr("--after 1 --overlays dead --algorithm astar --metric pushes "
                                   "--prune corners,squares,freeze"));
}

TEST_F(WatchWindow, DeepensRoundByRoundAndExplainsACutOff) {
    start_after(0);
    click("IDS");
    press("Right Up");
    EXPECT_TRUE(shows("over this round's bound of 1 move"));
    click("Code");
    EXPECT_TRUE(shows("if f is over the bound, cut it off"));
    EXPECT_TRUE(is_painted_cleanly());
    click("Round");
    wait_for_pause();
    EXPECT_EQ(watch().search().rounds().back().bound, 3);
    press("ctrl+shift+c");
    EXPECT_THAT(ui::clipboard_text(), testing::HasSubstr("--algorithm ids"));
}

TEST_F(WatchWindow, ShowsTwoWavesUntilTheyMeet) {
    start_after(0);
    click("Bidirectional");
    click("Map");
    EXPECT_TRUE(shows("Pull from the goal"));
    watch().run_to(Search::at_expansion(Search::unbounded));
    wait_for_pause();
    EXPECT_TRUE(shows("their paths join into 34 moves"));
    click_at(area_of("The two waves").centre() + Point{area_of("The two waves").width / 4, 0});
    EXPECT_TRUE(watch().search().is_backward(watch().inspected().value()));
    EXPECT_TRUE(shows("Path to the goal") || shows("PATH TO THE GOAL"));
}

TEST_F(WatchWindow, AClickerRunsAPresentedSceneThatNamesItsSearchAndShowsTheQueue) {
    start_after(1, {.overlays = Overlays{.dead_cells = false}, .presenter = true});
    EXPECT_TRUE(shows("BFS by moves"));
    EXPECT_GT(area_of("State 1").width, 0);
    press("Next");
    EXPECT_TRUE(workspace().settings.overlays.dead_cells);
    press("Next Next Prior");
    EXPECT_EQ(counters().expanded, 2U);
    press("Prior Prior");
    EXPECT_EQ(counters().expanded, 1U);
    EXPECT_FALSE(workspace().settings.overlays.dead_cells);
    EXPECT_EQ(workspace().index(), 0U);
}

TEST_F(WatchWindow, AClassSeesTheWholeTreeAndAClickerUndoesALayer) {
    start_on("########\n#     .#\n#  #$# #\n#@     #\n########\n",
             {.search = {.rules = {}}, .after = 20, .view = ui::View::tree, .presenter = true});
    wait_for_pause();
    press("Next");
    wait_for_pause();
    EXPECT_GT(counters().expanded, 21U);
    for (StateId state = 0; state < counters().visited; ++state) {
        EXPECT_GT(area_of("Tree state " + std::to_string(state)).width, 0);
    }
    press("Prior");
    EXPECT_EQ(counters().expanded, 20U);
}

TEST_F(WatchWindow, PullsWaitForTheClicker) {
    start_after(0, {.view = ui::View::dead_squares, .presenter = true});
    run_frames(120);
    EXPECT_TRUE(shows("7 live cells so far"));
    press("Next");
    EXPECT_TRUE(shows("8 live cells so far"));
}

TEST_F(WatchWindow, ABeginnerSeesFewControlsUntilMoreIsChosen) {
    starts_as_beginner = true;
    start_after(100);
    const std::size_t few = ui::context().now.controls.size();
    EXPECT_FALSE(shows("Missed"));
    EXPECT_TRUE(shows("A box is stuck"));
    EXPECT_TRUE(is_painted_cleanly());
    press("l");
    wait_for_pause();
    EXPECT_GT(counters().expanded, 100U);
    click("More");
    EXPECT_GT(ui::context().now.controls.size(), few + 15);
}

TEST_F(WatchWindow, SwitchingARuleKeepsTheMomentAndTheRun) {
    start_after(4027);
    click("Frozen boxes");
    wait_for_pause();
    EXPECT_EQ(counters().expanded, 4027U);
    EXPECT_GT(counters().pruned_by(Rule::freeze), 0U);
    watch().pace.set_per_frame(1);
    press("space 3");
    EXPECT_TRUE(run_until([&] { return counters().expanded > 4100; }));
    EXPECT_TRUE(watch().running());
}

TEST_F(WatchWindow, ADrowningSearchSaysWhyAndOffersAnother) {
    start_after(20'000, {.path = (cavepacker_folder() / "xsokoban0001.sok").string()});
    ASSERT_TRUE(run_until([&] { return shows("BFS is drowning"); }));
    EXPECT_TRUE(is_laid_out_cleanly());
    click("Try A* by pushes");
    ASSERT_TRUE(run_until([&] { return watch().ended(); }));
    EXPECT_EQ(counters().expanded, 1588U);
}

TEST_F(WatchWindow, WalksUpTheTreeByItsBoards) {
    start_after(4027, {.view = ui::View::tree});
    const StateId parent = watch().search().parent(4026).value();
    click("Tree state " + std::to_string(parent));
    EXPECT_EQ(watch().inspected(), parent);

    const std::size_t boards = ui::context().now.boards.size();
    click("+");
    click("+");
    EXPECT_LT(ui::context().now.boards.size(), boards);
}

TEST_F(WatchWindow, HandsAHopelessSearchToTheStrongSolver) {
    start_after(400'000, {.search = {.keep_duplicates = true}});
    ASSERT_TRUE(run_until([&] { return app().settled(); }));
    press("s");
    ASSERT_NE(watch().solver(), nullptr);
    click("Finish");
    ASSERT_TRUE(run_until([&] { return watch().solver()->ended(); }));
    run_frames(2);
    EXPECT_TRUE(shows("found a solution"));
    EXPECT_TRUE(watch().solver()->playback()->solution().solved);
}

}  // namespace
}  // namespace sokoscope::test
