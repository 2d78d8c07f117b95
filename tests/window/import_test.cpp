#include <cstdlib>

#include "model/built_in.h"
#include "model/model.h"
#include "ui/app.h"
#include "ui/kit/exchange.h"
#include "window/window_test.h"

namespace sokoscope::test {
namespace {

// No box is on a goal: with its tick, a lone one can pass for the player.
constexpr std::string_view pictured_level =
    "#########\n"
    "#   #   #\n"
    "# $. .$ #\n"
    "## #@$. #\n"
    "#       #\n"
    "#########\n";

// The "other game" is our own Play mode, with all its panels around the board.
class ImportWindow : public WindowTest {
protected:
    ImportWindow() {
        start_on(pictured_level, {.mode = Mode::play});
        // Or the picture would depend on how far the solver has got.
        EXPECT_TRUE(run_until([&] { return app().settled(); }));
        run_frames(2);
        const Point half_tile = (square(1, 1) - square(0, 0)) * 0.5F;
        top_left = square(0, 0) - half_tile;
        bottom_right = square(8, 5) + half_tile;
        save_screenshot(screenshot);
        workspace().open(built_in_collection("built-in:levels/examples.sok"));
    }

    Importer& importer() { return model().importer; }

    void wait_for_grid() {
        run_frames(2);
        ASSERT_TRUE(run_until([&] { return !importer().busy(); }));
        run_frames(4);
    }

    // Where a pixel of the screenshot is shown in the dialog.
    Point shown_at(Point pixel) {
        const Point origin = area_of("Top left corner").centre();
        const capture::Lattice& lattice = importer().lattice();
        const float zoom = (area_of("Top right corner").centre().x - origin.x) /
                           static_cast<float>(lattice.columns.length());
        const Point start{static_cast<float>(lattice.columns.start),
                          static_cast<float>(lattice.rows.start)};
        return origin + (pixel - start) * zoom;
    }

    // By a drag that starts clear of the handles.
    void mark_corners_roughly() {
        drag(shown_at(bottom_right + Point{19, 17}), shown_at(top_left + Point{6, -8}));
        wait_for_grid();
    }

    void wait_for_reading() {
        run_frames(2);
        ASSERT_TRUE(run_until([&] { return !model().library.busy(); }));
        wait_for_grid();
    }

    std::string current_board() { return workspace().entry().grid.to_symbols(); }

    std::string screenshot = (home.path() / "midnight.png").string();
    Point top_left;
    Point bottom_right;
};

TEST_F(ImportWindow, EnterIsEnoughForADroppedScreenshot) {
    drop_file(screenshot);
    wait_for_grid();
    EXPECT_TRUE(shows("3 boxes and as many goals"));
    press("Return");
    wait_for_reading();
    EXPECT_EQ(current_board(), pictured_level);
    EXPECT_EQ(workspace().title(), "midnight");
}

TEST_F(ImportWindow, TakesAPictureFromTheClipboard) {
    ASSERT_EQ(std::system(
                  ("xclip -selection clipboard -t image/png -i " + screenshot + " >/dev/null 2>&1")
                      .c_str()),
              0);
    ASSERT_TRUE(run_until([] { return !ui::clipboard_text_or_picture().empty(); }));
    press("ctrl+v");
    wait_for_grid();
    press("e");
    EXPECT_EQ(model().editor.draft.grid().to_symbols(), pictured_level);
}

TEST_F(ImportWindow, RemembersAGamesTilesAsTheyWereCorrected) {
    drop_file(screenshot);
    wait_for_grid();
    importer().choice.select_square(2 * 9 + 6);
    press("3");
    importer().choice.select_square(2 * 9 + 3);
    press("2");
    press("Return");
    wait_for_reading();
    start({.path = screenshot});
    wait_for_grid();
    EXPECT_TRUE(shows("in tiles that you have confirmed"));
    EXPECT_TRUE(importer().choice.board().at(6, 2).goal);
}

TEST_F(ImportWindow, AsksOnceForTheRolesOfOtherSymbols) {
    start({.path = home.write("one.txt", "XXXXXX\nX@* .X\nXXXXXX\n").string()});
    wait_for_reading();
    EXPECT_TRUE(shows("wall=X,box=*,goal=.,player=@"));
    press("Return");
    wait_for_reading();
    EXPECT_EQ(current_board(), "######\n#@$ .#\n######\n");

    start({.path = home.write("two.txt", "XXXXX\nX.*@X\nXXXXX\n").string()});
    wait_for_reading();
    EXPECT_EQ(current_board(), "#####\n#.$@#\n#####\n");
    click("Symbols");
    wait_for_grid();
    press("3");
    EXPECT_TRUE(shows("the level has no box"));
}

TEST_F(ImportWindow, ShowsBothBoardsWhereTwoReadingsAreAsLikely) {
    start({.path =
               home.write("doubt.txt", "#######\n#     #\n#.o x #\n#     #\n#######\n").string()});
    wait_for_reading();
    EXPECT_TRUE(shows("Two readings are about as likely"));
    const std::string second = importer().choice.board_of_reading(1).to_symbols();
    EXPECT_NE(importer().choice.board().to_symbols(), second);
    click("Reading 2");
    press("o o Return");
    wait_for_reading();
    EXPECT_EQ(current_board(), second);
}

TEST_F(ImportWindow, LetsTheGridAndOneTileBeCorrected) {
    start({.path = screenshot});
    wait_for_grid();
    click("Correct the grid");
    mark_corners_roughly();
    const capture::Lattice fitted = importer().lattice();
    click("+");
    EXPECT_EQ(importer().lattice().columns.tiles, 10);
    press("Left shift+Down");
    EXPECT_DOUBLE_EQ(importer().lattice().columns.start, fitted.columns.start - 1);
    EXPECT_DOUBLE_EQ(importer().lattice().rows.end, fitted.rows.end + 1);
    const Point corner = area_of("Bottom right corner").centre();
    drag(corner, corner + Point{-9, 0});
    EXPECT_LT(importer().lattice().columns.end, fitted.columns.end - 5);
    click("Guess again");
    wait_for_grid();
    EXPECT_EQ(importer().lattice().columns.tiles, 9);

    press("Return");
    click("Only the tile that I click");
    click("Zoom in");
    click_at(area_of("Screenshot").centre() + Point{0, -9});
    click("Box");
    EXPECT_TRUE(shows("4 boxes, 3 goals"));
    click("Put a goal under the player");
    EXPECT_TRUE(shows("4 boxes and as many goals"));
    press("Escape");
    EXPECT_FALSE(shows("The marked tiles"));
    EXPECT_NE(model().editor.title, "midnight");
}

TEST_F(ImportWindow, OpensFromTheEditorAndReportsADamagedFile) {
    const auto damaged = home.write("torn.png", contents_of(screenshot).substr(0, 500));
    click("Edit");
    click("Import a screenshot");
    type(damaged.string());
    press("Return");
    wait_for_grid();
    EXPECT_TRUE(shows("torn.png: the picture is damaged"));
    EXPECT_EQ(importer().stage, Importer::Stage::closed);
}

}  // namespace
}  // namespace sokoscope::test
