#include "ui/kit/context.h"
#include "ui/kit/exchange.h"
#include "window/window_test.h"

namespace sokoscope::test {
namespace {

using ShellWindow = WindowTest;

TEST_F(ShellWindow, ChangesModeAndLevelByMouseAndKeyboard) {
    start();
    EXPECT_TRUE(shows("Seven boxes"));
    click("Play");
    EXPECT_EQ(workspace().mode, Mode::play);
    press("ctrl+1 Next");
    EXPECT_EQ(workspace().mode, Mode::watch);
    EXPECT_EQ(workspace().title(), "One box");
    click("‹");
    EXPECT_EQ(workspace().index(), 0U);
}

TEST_F(ShellWindow, TheBuiltInCollectionsRunOnIntoEachOther) {
    start();
    press("Next Next");
    EXPECT_EQ(workspace().collection()->title, "First steps");
    EXPECT_EQ(workspace().index(), 0U);
    press("Prior");
    EXPECT_EQ(workspace().title(), "One box");
    press("Prior");
    EXPECT_FALSE(workspace().can_step_level(-1));
}

TEST_F(ShellWindow, SuitsAProjectorFromTheKeyboard) {
    start();
    press("ctrl+equal ctrl+plus F6 F7");
    EXPECT_EQ(workspace().settings.ui_scale, 1.25);
    EXPECT_EQ(ui::px(100), 125);
    EXPECT_EQ(&ui::theme(), &light_theme());
    EXPECT_TRUE(ui::reduced_motion());
    press("ctrl+0 F5");
    EXPECT_TRUE(workspace().presenting);
    EXPECT_GT(ui::px(100), 100);
}

TEST_F(ShellWindow, HelpListsTheKeysAndHoldsThemBack) {
    start();
    press("F1");
    EXPECT_TRUE(shows("Next level"));
    press("Next");
    EXPECT_EQ(workspace().index(), 0U);
    press("Escape");
    EXPECT_FALSE(shows("Next level"));
}

TEST_F(ShellWindow, MenusWorkWithoutAMouse) {
    start();
    click("View");
    press("Down Tab Return");
    EXPECT_TRUE(workspace().settings.light_theme);
    press("Escape");
    EXPECT_FALSE(shows("Light theme"));
}

TEST_F(ShellWindow, AnErrorStaysUntilDismissed) {
    start();
    workspace().notices.fail("100%s ##wrong");
    run_frames(600);
    EXPECT_TRUE(shows("100%s ##wrong"));
    click("Dismiss");
    EXPECT_FALSE(shows("##wrong"));
}

}  // namespace
}  // namespace sokoscope::test
