#include "formats/read.h"
#include "model/model.h"
#include "ui/app.h"
#include "window/window_test.h"

namespace sokoscope::test {
namespace {

constexpr std::string_view three_rooms_to_solve =
    "########\n#      #\n#@ $ . #\n#      #\n########\n"
    "Title: First\n\n100%s ##tricky\nudrRR\n\n"
    "#####\n#@$.#\n#####\nTitle: Second\n\n"
    "######\n#@$ .#\n######\nTitle: Third\n";

class RecordWindow : public WindowTest {
protected:
    const Game& game() { return model().play.game(); }

    void settle() {
        ASSERT_TRUE(run_until([&] { return app().settled(); }));
        run_frames(3);
    }
};

TEST_F(RecordWindow, BookmarksShortensForgetsAndLoads) {
    start_on(three_rooms_to_solve, {.mode = Mode::play});
    press("Down Up k Right Right Right o");
    EXPECT_TRUE(shows("100%s ##tricky"));
    click("Shorten by moves");
    ASSERT_TRUE(run_until([&] { return static_cast<bool>(shows("became 3 and 2")); }));
    run_frames(3);
    EXPECT_TRUE(shows("Best with help"));
    click("Forget");
    EXPECT_FALSE(shows("Best with help"));
    click("Bring it back");

    click("After 2 moves");
    click("Name");
    type("Before the push");
    press("Return");
    workspace().notices = {};
    run_frames(2);
    EXPECT_TRUE(is_painted_cleanly());
    click("Load");
    EXPECT_EQ(game().played(), "du");
    EXPECT_TRUE(shows("With help"));

    start();
    press("o");
    EXPECT_TRUE(shows("Before the push"));
    press("End Return");
    EXPECT_EQ(game().line(), "udrRR");
}

TEST_F(RecordWindow, TheLibraryCountsWinsAndExportsThem) {
    start_on(three_rooms_to_solve, {.mode = Mode::play});
    press("Right Right Right");
    click("Next unsolved");
    EXPECT_EQ(workspace().title(), "Second");
    press("3");
    settle();
    press("ctrl+o");
    settle();
    EXPECT_TRUE(shows("2 of 3 solved, 1 with help"));
    EXPECT_TRUE(shows("2 / 3"));
    EXPECT_TRUE(is_painted_cleanly());

    click("Export with my solutions…");
    press("ctrl+a");
    type((home.path() / "mine").string());
    press("Return");
    settle();
    EXPECT_EQ(read_file(home.path() / "mine.sok").entries.at(1).solutions.at(0).moves, "R");
    click("Next unsolved");
    EXPECT_EQ(workspace().title(), "Third");
    EXPECT_FALSE(workspace().library_open);
}

}  // namespace
}  // namespace sokoscope::test
