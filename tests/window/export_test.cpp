#include "model/model.h"
#include "support/cavepacker.h"
#include "support/examples.h"
#include "window/window_test.h"

namespace sokoscope::test {
namespace {

class ExportWindow : public WindowTest {
protected:
    void begin_export(std::string_view item, const std::string& name) {
        press("ctrl+e");
        click(item);
        ASSERT_TRUE(shows("Export to a file"));
        press("ctrl+a");
        type((home.path() / name).string());
        press("Return");
    }

    std::string exported(std::string_view item, const std::string& name) {
        begin_export(item, name);
        EXPECT_TRUE(run_until([&] { return !shows("Exporting"); }));
        EXPECT_TRUE(shows("Saved " + (home.path() / name).string()));
        return contents_of(home.path() / name);
    }
};

TEST_F(ExportWindow, SavesTheFiguresOfTheSearchSoFar) {
    start({.after = 4027});
    ASSERT_TRUE(run_until([&] { return !model().watch.running(); }));
    EXPECT_THAT(exported("Counters", "a.csv"),
                testing::EndsWith("\n4027,23,10524,5006,979,5105,387,27,0,0,0\n"));
    EXPECT_EQ(model().watch.search().counters().expanded, 4027U);
    const std::string dot = exported("The tree", "a.dot");
    EXPECT_THAT(dot, testing::HasSubstr("state 49"));
    EXPECT_THAT(dot, testing::Not(testing::HasSubstr("state 50")));
}

TEST_F(ExportWindow, SavesPicturesAndSolvesFirstIfNeedBe) {
    start({.lesson = 1});
    EXPECT_THAT(exported("Its dead cells", "a.png"), testing::StartsWith("\x89PNG"));
    EXPECT_THAT(exported("The solution", "a.gif"), testing::StartsWith("GIF89a"));
}

TEST_F(ExportWindow, DrawsWhatEachModeShows) {
    start({.mode = Mode::play});
    const std::string at_start = exported("The board", "start.png");
    press("Right");
    EXPECT_NE(exported("The board", "played.png"), at_start);
    press("ctrl+4");
    EXPECT_EQ(exported("The board", "raced.png"), at_start);
    press("ctrl+3 m");
    EXPECT_NE(exported("The board", "mirrored.png"), at_start);
    press("ctrl+n ctrl+e");
    EXPECT_TRUE(shows("There is no playable level to export."));
}

TEST_F(ExportWindow, SaysWhenThereIsNoSolutionToFilm) {
    start({.lesson = 9});
    begin_export("The solution", "a.gif");
    ASSERT_TRUE(run_until([&] { return !workspace().notices.showing().empty(); }));
    EXPECT_THAT(workspace().notices.showing().back().text, testing::HasSubstr("no solution"));
    EXPECT_FALSE(std::filesystem::exists(home.path() / "a.gif"));
}

TEST_F(ExportWindow, ARaceHasAFilmAPictureAndATable) {
    start({.mode = Mode::compare, .after = 20});
    for (const auto& [item, file] : {std::pair{"The race", "a.gif"},
                                     {"The race as it stands", "a.png"},
                                     {"The table", "a.csv"}}) {
        begin_export(item, file);
        ASSERT_TRUE(run_until([&] { return std::filesystem::exists(home.path() / file); })) << item;
        run_frames(3);
    }
    EXPECT_THAT(contents_of(home.path() / "a.csv"),
                testing::HasSubstr("bfs:moves:none\",running,20,"));
}

TEST_F(ExportWindow, LongWorkShowsProgressAndCanBeCancelled) {
    const Level level = unsolved_level();
    start_on(to_grid(level.board, level.start).to_symbols(), {.after = 0});
    begin_export("The solution", "a.gif");
    ASSERT_TRUE(run_until([&] { return static_cast<bool>(shows("Solving…")); }));
    click("Cancel");
    EXPECT_FALSE(shows("Solving…"));
    quit();
    EXPECT_FALSE(std::filesystem::exists(home.path() / "a.gif"));
}

}  // namespace
}  // namespace sokoscope::test
