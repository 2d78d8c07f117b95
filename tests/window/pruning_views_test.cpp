#include <algorithm>

#include "window/window_test.h"

namespace sokoscope::test {
namespace {

using PruningViewsWindow = WindowTest;

TEST_F(PruningViewsWindow, PullsDeriveTheDeadSquaresBesideTheCorners) {
    start({.after = 0});
    click("Dead squares", 1);  // The first is the rule's switch.
    EXPECT_TRUE(shows("6 of 30 cells dead"));
    click("Pause pulls");
    click_at(area_of("Pulls").corner() + Point{2, 10});
    EXPECT_TRUE(shows("7 live cells so far"));
    click("Next pull");
    press("k k j");
    EXPECT_TRUE(shows("9 live cells so far"));

    const Rect slider = area_of("Pulls");
    click_at({slider.x + slider.width * 0.92F, slider.centre().y});
    press("g");
    ASSERT_TRUE(run_until([&] { return shows("7 of 30 cells dead"); }));
    EXPECT_TRUE(shows("The corner rule misses 1 of them"));
}

TEST_F(PruningViewsWindow, MissedStatesFollowTheRuleSwitches) {
    start_on("########\n#      #\n# $ $. #\n# @$.  #\n#   .  #\n########\n",
             {.search = {.metric = Metric::pushes}, .after = 0});
    click("Missed");
    ASSERT_TRUE(run_until([&] { return shows("are doomed"); }));
    EXPECT_TRUE(shows("lost the game"));
    EXPECT_TRUE(std::ranges::any_of(board().boxes, &BoardScene::Box::guilty));

    const auto first = board().boxes;
    click("Doomed board 2");
    EXPECT_FALSE(std::ranges::equal(board().boxes, first, {}, &BoardScene::Box::square,
                                    &BoardScene::Box::square));
    EXPECT_TRUE(shows("1 to "));
    click("More");
    EXPECT_THROW(area_of("Doomed board 2"), std::exception);

    click("Doomed: No matching");
    EXPECT_TRUE(shows("can reach only"));

    press("3 4 5");
    ASSERT_TRUE(run_until([&] { return shows("Explored in full"); }));
    EXPECT_THROW(area_of("Doomed: Frozen boxes"), std::exception);
}

}  // namespace
}  // namespace sokoscope::test
