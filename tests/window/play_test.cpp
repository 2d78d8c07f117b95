#include <filesystem>

#include "formats/read.h"
#include "model/model.h"
#include "support/cavepacker.h"
#include "ui/kit/context.h"
#include "ui/kit/exchange.h"
#include "window/window_test.h"

namespace sokoscope::test {
namespace {

constexpr std::string_view room_to_play_in =
    "########\n"
    "#      #\n"
    "#@ $ . #\n"
    "#      #\n"
    "########\n";

class PlayWindow : public WindowTest {
protected:
    const Game& game() { return model().play.game(); }
    std::string draft() { return model().editor.draft.grid().to_symbols(); }

    bool comes_to_show(std::string_view words) {
        return run_until([&] { return static_cast<bool>(shows(words)); });
    }

    auto marks(Mark::Kind kind) { return std::ranges::count(board().marks, kind, &Mark::kind); }
    float tile() { return square(1, 0).x - square(0, 0).x; }

    void set_size(const char* side, std::string_view length) {
        click(side);
        type(length);
        press("Return");
    }
};

TEST_F(PlayWindow, WalksTheWholePathAndFindsItAllAgain) {
    start({.mode = Mode::edit});
    click("New");
    EXPECT_TRUE(shows("No player"));
    set_size("Columns", "6");
    set_size("Rows", "4");
    drag(square(0, 3), square(5, 3));
    press("1");
    click_at(square(0, 1));
    click("Box");
    drag(square(2, 1), square(3, 1));
    press("3");
    click_at(square(4, 1));
    EXPECT_TRUE(shows("2 boxes, 1 goal"));
    click_at(square(3, 1), 3);
    const std::string painted = "      \n@ $ . \n      \n######\n";
    ASSERT_EQ(draft(), painted);
    EXPECT_EQ(board().ground_at(2, 0), BoardScene::Ground::dead_floor);
    ASSERT_TRUE(comes_to_show("Solvable"));

    click("Play it");
    ASSERT_TRUE(comes_to_show("Still winnable"));
    press("Right Right Down Right Up Left Up Right");
    ASSERT_TRUE(comes_to_show("Push 2 lost the game"));
    ASSERT_TRUE(comes_to_show("Dead square"));
    ASSERT_TRUE(run_until([&] { return board().boxes.at(0).guilty; }));
    press("b");
    EXPECT_EQ(game().played(), "rRdr");
    EXPECT_TRUE(shows("Still winnable"));

    EXPECT_TRUE(shows("not by the marked push"));

    press("h");
    ASSERT_TRUE(comes_to_show("Fill the goal"));
    ASSERT_TRUE(run_until([&] { return marks(Mark::Kind::ghost) == 1; }));
    press("1");
    EXPECT_TRUE(shows("Push the marked box next"));
    press("h");
    EXPECT_TRUE(shows("Push the marked box right"));
    press("h");
    EXPECT_TRUE(shows("You won"));
    press("l");
    const std::string won(game().played());

    start();
    EXPECT_EQ(workspace().mode, Mode::play);
    EXPECT_EQ(workspace().settings.light, Light::plain_deadlocks);
    EXPECT_EQ(game().played(), won);
    EXPECT_EQ(model().play.logbook().best_with_help().fewest_moves, won);
    press("BackSpace");
    EXPECT_EQ(game().played(), "rRdr");
    click("Edit");
    EXPECT_EQ(draft(), painted);
}

TEST_F(PlayWindow, PullsByKeysAndMouseUntilTheGamesMeet) {
    start_on(room_to_play_in, {.mode = Mode::play});
    click("Play backward");
    click_at(square(4, 2));
    press("shift+Left Right Left");
    EXPECT_EQ(game().played(), "rrrlrL");
    EXPECT_TRUE(is_laid_out_cleanly());
    ASSERT_TRUE(run_until([&] { return model().play.glide().has_arrived(game()); }));
    drag(square(4, 2), square(3, 2));
    ASSERT_TRUE(comes_to_show("The games meet"));
    EXPECT_EQ(model().play.best().fewest_moves, "rRR");
    press("Return");
    EXPECT_TRUE(comes_to_show("You won"));

    press("p r h");
    ASSERT_TRUE(comes_to_show("Pull the marked box left"));
    click("Make that pull");
    EXPECT_EQ(game().pushes().size(), 1);
}

TEST_F(PlayWindow, APickedBoxGetsNoDotsOnDeadSquaresAndThePlainLightWarnsOfThem) {
    start_on(room_to_play_in, {.mode = Mode::play});
    click("Light");
    click("Plain deadlocks only");
    EXPECT_TRUE(shows("No plain deadlock"));
    click_at(square(3, 2));
    EXPECT_EQ(marks(Mark::Kind::dot), 3);
    EXPECT_EQ(board().ground_at(3, 1), BoardScene::Ground::dead_floor);
    click_at(square(3, 1));
    ASSERT_TRUE(comes_to_show("Dead square"));
    EXPECT_TRUE(is_laid_out_cleanly());
    press("b");
    EXPECT_TRUE(game().pushes().empty());
    EXPECT_EQ(board().ground_at(3, 1), BoardScene::Ground::floor);
    press("e");
    EXPECT_EQ(board().ground_at(3, 1), BoardScene::Ground::dead_floor);
}

TEST_F(PlayWindow, TheEditorMeasuresTheDraftAndMarksFloorThatIsNotNeeded) {
    start_on(room_to_play_in, {.mode = Mode::edit});
    ASSERT_TRUE(comes_to_show("Fewest moves: 3"));
    click("Show what is not needed");
    EXPECT_EQ(marks(Mark::Kind::cross), 13);
    click_at(square(1, 1));
    EXPECT_TRUE(comes_to_show("Fewest moves: 3 (same)"));
    click("Author");
    type("Someone");
    EXPECT_EQ(model().editor.entry().author, "Someone");
}

TEST_F(PlayWindow, MarksTheCulpritsAndLetsThemBeTriedAlone) {
    start_on("########\n#   #  #\n#@ $   #\n#  .#  #\n#*  #  #\n########\n", {.mode = Mode::play});
    const auto faded = [&] {
        return std::ranges::count(board().boxes, true, &BoardScene::Box::faded);
    };
    press("Right Right");
    ASSERT_TRUE(comes_to_show("Shut out"));
    ASSERT_TRUE(run_until([&] { return faded() == 1; }));
    EXPECT_TRUE(board().boxes.at(0).guilty);
    EXPECT_TRUE(is_painted_cleanly());

    click("Try it with only these");
    EXPECT_EQ(board().boxes.size(), 1);
    click("Show me");
    ASSERT_TRUE(run_until([&] { return board().boxes.at(0).guilty; }));
    EXPECT_EQ(game().pushes().size(), 2);
    EXPECT_TRUE(is_painted_cleanly());
    press("Escape");
    EXPECT_EQ(game().played(), "rR");

    click("Edit");
    press("2");
    click_at(square(3, 2), 3);
    click_at(square(4, 2));
    ASSERT_TRUE(comes_to_show("Shut out"));
    EXPECT_EQ(faded(), 1);
}

TEST_F(PlayWindow, GivesAStageToReachAndATrick) {
    start_on("#########\n#    ####\n#@ $  ..#\n#  $ ####\n#    ####\n#########\n",
             {.mode = Mode::play});
    press("h");
    ASSERT_TRUE(comes_to_show("Get boxes onto the ghosts, in your own way"));
    EXPECT_EQ(marks(Mark::Kind::outline), 0);
    press("Right Right Right Right Right");
    ASSERT_TRUE(comes_to_show("You have reached it"));
    click("The next stage");
    ASSERT_TRUE(comes_to_show("Fill the last goal"));

    start_on("#########\n#####   #\n#.@$    #\n#####   #\n#########\n", {.mode = Mode::play});
    press("j");
    ASSERT_TRUE(comes_to_show("This box must first move away from its goal"));
    EXPECT_EQ(marks(Mark::Kind::ghost), 1);
    EXPECT_TRUE(is_painted_cleanly());
}

TEST_F(PlayWindow, NumbersTheGoalsAndTheRowsAndColumns) {
    start_on("#########\n#    ####\n#@ $  ..#\n#  $ ####\n#    ####\n#########\n",
             {.mode = Mode::play});
    click("Give me an idea");
    ASSERT_TRUE(comes_to_show("Fill the goal on the right"));
    press("2");
    EXPECT_EQ(board().trail.back(), (Point{7, 2}));
    press("g");
    EXPECT_EQ(marks(Mark::Kind::numeral), 2);

    const auto nines = [] { return std::ranges::count(ui::context().now.texts, "9"); };
    const auto before = nines();
    press("F8");
    EXPECT_EQ(nines(), before + 1);
    EXPECT_TRUE(is_painted_cleanly());
    press("f");
    EXPECT_TRUE(shows("A box to its goal in row 3, column 8"));
    click("Next box");
    EXPECT_EQ(boxes_on_goals(game().level().board, game().position()), 1);
    press("shift+Left x");
    EXPECT_EQ(boxes_on_goals(game().level().board, game().position()), 1);
    EXPECT_EQ(game().pushes().size(), 3);
    EXPECT_TRUE(shows("2×"));
    EXPECT_TRUE(is_painted_cleanly());
    start();
    EXPECT_TRUE(workspace().settings.rulers);
}

TEST_F(PlayWindow, TakesEveryKeyAndTheWheel) {
    start_on(room_to_play_in, {.mode = Mode::play});
    press("w d d d d d s s Left Left Up");
    EXPECT_EQ(game().played(), "urrrrrddllu");
    press("BackSpace ctrl+z ctrl+y");
    EXPECT_EQ(game().moves(), 10);
    click_at(square(1, 1), 4);
    EXPECT_EQ(game().moves(), 9);
    press("Home");
    EXPECT_EQ(game().moves(), 0);
    press("End r");
    EXPECT_EQ(game().line(), "");
    press("ctrl+z");
    EXPECT_EQ(game().moves(), 11);
}

TEST_F(PlayWindow, WalksAndPushesByMouse) {
    start_on(room_to_play_in, {.mode = Mode::play});
    click_at(square(2, 1));
    EXPECT_EQ(game().moves(), 2);
    click_at(square(3, 2));
    EXPECT_EQ(marks(Mark::Kind::dot), 3);
    click_at(square(4, 2));
    EXPECT_EQ(game().pushes().size(), 1);
    drag(square(4, 2), square(5, 2));
    EXPECT_TRUE(shows("Solved in 5 moves and 2 pushes"));
}

TEST_F(PlayWindow, ReplaysPastedMovesAndFollowsAlong) {
    start_on(room_to_play_in, {.mode = Mode::play});
    ui::copy_to_clipboard("3r");
    press("ctrl+v");
    ASSERT_TRUE(comes_to_show("You won"));

    press("r f");
    ASSERT_TRUE(comes_to_show("Stage 1 of 1"));
    EXPECT_TRUE(shows("push right 2"));
    press("space");
    EXPECT_EQ(game().moves(), 1);
    ASSERT_TRUE(run_until([&] { return marks(Mark::Kind::arrow) == 2; }));
    press("End Escape Up");
    EXPECT_EQ(game().played(), "u");

    click("Watch from here");
    EXPECT_EQ(workspace().mode, Mode::watch);
    EXPECT_EQ(board().players.at(0), (Point{1, 1}));
}

TEST_F(PlayWindow, ZoomsAndPansTheLargestBoard) {
    Grid grid(max_board_side, max_board_side);
    grid.at(60, 60).player = grid.at(61, 60).box = grid.at(64, 60).goal = true;
    std::string rows = grid.to_symbols();
    std::ranges::replace(rows, ' ', '5');
    for (const auto& [symbol, digit] : {std::pair('@', '1'), {'$', '2'}, {'.', '3'}}) {
        std::ranges::replace(rows, symbol, digit);
    }
    start_on(rows, {.mode = Mode::play});
    const float fitted = tile();
    press("plus plus plus plus plus plus");
    EXPECT_GT(tile(), 4 * fitted);
    const Point before = square(60, 60);
    drag(before, before + Point{50, 0}, 3);
    EXPECT_NEAR(square(60, 60).x, before.x + 50, 2);
    drag(square(61, 60), square(64, 60));
    EXPECT_TRUE(game().is_won());
    press("0");
    EXPECT_EQ(tile(), fitted);
}

TEST_F(PlayWindow, AHintAtTheStartIsShownAsHelpAndClearedByARestart) {
    start_on("#######\n#@ $ .#\n#######\n", {.mode = Mode::play});
    press("h");
    ASSERT_TRUE(comes_to_show("until you restart"));
    EXPECT_TRUE(is_painted_cleanly());
    click("Restart");
    EXPECT_FALSE(shows("until you restart"));
    EXPECT_TRUE(shows("Give me an idea"));
    press("Right Right Right");
    EXPECT_EQ(model().play.best().fewest_moves, "rRR");
}

TEST_F(PlayWindow, ReshapesCopiesAndPastesADraft) {
    start_on("#####\n#@$.#\n#####\n", {.mode = Mode::edit});
    press("m r");
    EXPECT_EQ(draft(), "###\n#.#\n#$#\n#@#\n###\n");
    press("ctrl+z ctrl+c");
    EXPECT_EQ(ui::clipboard_text(), "#####\n#.$@#\n#####\n");
    ui::copy_to_clipboard("#####\n# $.#\n#####\n");
    press("ctrl+v");
    EXPECT_TRUE(shows("No player"));
    press("1 Down Down Right space");
    EXPECT_EQ(draft(), "#####\n#@$.#\n#####\n");
}

TEST_F(PlayWindow, DrawsARoomFillsItAndMovesASelection) {
    start({.mode = Mode::edit});
    click("New");
    set_size("Columns", "7");
    set_size("Rows", "3");
    click("Rectangle");
    drag(square(0, 0), square(4, 2));
    press("g 3");
    click_at(square(2, 1));
    EXPECT_EQ(draft(), "#####  \n#...#  \n#####  \n");
    click("Select");
    drag(square(3, 0), square(4, 2));
    drag(square(3, 1), square(4, 1));
    EXPECT_TRUE(is_painted_cleanly());
    press("shift+Right");
    EXPECT_EQ(draft(), "###  ##\n#..  .#\n###  ##\n");
    press("Delete u 2 Down Right space Right Down space");
    EXPECT_EQ(draft(), "#$$    \n#**    \n###    \n");
}

TEST_F(PlayWindow, SavesADraftOverItsLevelAndIntoANewFile) {
    start_on("#####\n#@$.#\n#####\n\n######\n#@$ .#\n######\n", {.mode = Mode::edit});
    press("m ctrl+s");
    click("Replace it in level.xsb");
    EXPECT_TRUE(shows("Replaced level 1 of level.xsb"));
    const Collection saved = read_file(home.path() / "level.xsb");
    EXPECT_EQ(saved.entries.size(), 2);
    EXPECT_EQ(saved.entries[0].grid.to_symbols(), draft());

    click("Save");
    click("As SLC…");
    press("ctrl+a");
    type((home.path() / "new").string());
    press("Return");
    EXPECT_EQ(read_file(home.path() / "new.slc").format, Format::slc);
}

TEST_F(PlayWindow, OffersTheBestTryAsUnprovedAndThinksOn) {
    const Level level = unsolved_level();
    start_on(to_grid(level.board, level.start).to_symbols(), {.mode = Mode::play});
    ASSERT_TRUE(comes_to_show("Show the best try"));
    EXPECT_TRUE(shows("may be a dead end"));
    EXPECT_TRUE(is_painted_cleanly());
    press("u ctrl+Right ctrl+Right");
    EXPECT_TRUE(shows("The best try is unproved"));
    EXPECT_TRUE(model().play.hints().thinking());
    EXPECT_EQ(model().play.own_game().moves(), 0);
    EXPECT_TRUE(is_painted_cleanly());
    press("Return");
    EXPECT_GE(model().play.own_game().pushes().size(), 2);
    EXPECT_TRUE(game().is_helped());
}

TEST_F(PlayWindow, AScreenshotNeitherReadsNorWritesSavedState) {
    const auto settings = home.write("sokoscope/settings.json", "damaged");
    ui::run_window({.mode = Mode::play, .screenshot = (home.path() / "shot.png").string()});
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(settings.parent_path()), {}), 1);
    EXPECT_TRUE(std::filesystem::exists(settings));

    start();
    EXPECT_TRUE(shows("settings.json was damaged"));
}

}  // namespace
}  // namespace sokoscope::test
