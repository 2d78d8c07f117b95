#include "model/built_in.h"
#include "model/model.h"
#include "window/window_test.h"

namespace sokoscope::test {
namespace {

constexpr std::string_view pictured_level =
    "#########\n"
    "#  .#   #\n"
    "# $   * #\n"
    "## #@$  #\n"
    "#.      #\n"
    "#########\n";

// The "other game" is our own Play mode, with all its panels around the board.
class ImportWindow : public WindowTest {
protected:
    ImportWindow() {
        start_on(pictured_level, {.mode = Mode::play});
        const Point half_tile = (square(1, 1) - square(0, 0)) * 0.5F;
        top_left = square(0, 0) - half_tile;
        bottom_right = square(8, 5) + half_tile;
        save_screenshot(screenshot);
        workspace().open(built_in_collection("built-in:levels/examples.sok"));
    }

    ScreenshotImport& importer() { return model().screenshot_import; }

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

    void name_every_kind() {
        const Grid truth = Grid::from_symbols(pictured_level);
        const TileNaming& naming = importer().naming;
        for (std::size_t kind = 0; kind < naming.groups().size(); ++kind) {
            const int tile = naming.groups()[naming.selected()].front();
            const char symbol = symbol_of(truth.at(tile % truth.width(), tile / truth.width()));
            press(std::to_string(std::string_view("@$.# +*").find(symbol) + 1));
        }
    }

    std::string screenshot = (home.path() / "midnight.png").string();
    Point top_left;
    Point bottom_right;
};

TEST_F(ImportWindow, TakesADroppedScreenshotToTheEditor) {
    drop_file(screenshot);
    wait_for_grid();
    mark_corners_roughly();
    EXPECT_TRUE(shows("6 kinds of tile"));
    click("Name the tiles");
    press("Return");
    EXPECT_TRUE(shows("6 kinds still to name"));
    name_every_kind();
    press("Return");
    EXPECT_EQ(workspace().mode, Mode::edit);
    EXPECT_EQ(model().editor.draft.grid().to_symbols(), pictured_level);
    EXPECT_EQ(model().editor.title, "midnight");
}

TEST_F(ImportWindow, LetsTheGridAndTheNamesBeCorrected) {
    start({.path = screenshot});
    wait_for_grid();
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
    name_every_kind();
    click_at(area_of("Screenshot").centre() + Point{0, 9});
    click("Floor");
    EXPECT_TRUE(shows("the level has no player"));
    click("Back");
    press("Return");
    EXPECT_EQ(importer().naming.unnamed_count(), 0U);
    press("Escape");
    EXPECT_FALSE(shows("Step 2"));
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
    EXPECT_EQ(importer().stage, ScreenshotImport::Stage::closed);
}

}  // namespace
}  // namespace sokoscope::test
