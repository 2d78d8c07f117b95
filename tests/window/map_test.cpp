#include <algorithm>

#include "model/model.h"
#include "ui/app.h"
#include "ui/kit/context.h"
#include "ui/kit/exchange.h"
#include "window/window_test.h"

namespace sokoscope::test {
namespace {

constexpr std::string_view map_room = "######\n#@   #\n# $$ #\n#  ..#\n######";

class MapWindow : public WindowTest {
protected:
    Watch& watch() { return model().watch; }
    void settle() {
        run_frames(3);
        ASSERT_TRUE(run_until([&] { return app().settled() && !watch().running(); }));
        run_frames(2);
    }
    // A point of the map, by its share of the way from the middle to the edges.
    Point on_map(float x, float y) const {
        const Rect map = area_of("The map");
        return map.centre() + Point{x, y} * (std::min(map.width, map.height) / 2);
    }
};

TEST_F(MapWindow, ABareStartOpensOnTheRunningMap) {
    start({.is_bare = true});
    EXPECT_TRUE(watch().running());
    EXPECT_TRUE(run_until([&] { return shows("All 577,863 states within 34 moves"); }));
}

TEST_F(MapWindow, AFirstStartOffersThreeDoorsWhileTheSearchRuns) {
    starts_as_beginner = true;
    start({.is_bare = true});
    ASSERT_TRUE(run_until([&] { return shows("Each point is one position"); }));
    EXPECT_TRUE(shows("Just watch") && shows("Learn"));
    EXPECT_TRUE(is_laid_out_cleanly());
    run_frames(60);
    save_picture_if_asked();
    click("Stuck in a game?");
    EXPECT_TRUE(watch().running());
    click("Open a level file, or find the level");
    EXPECT_EQ(workspace().mode, Mode::play);
    EXPECT_TRUE(workspace().library_open);
    press("Escape ctrl+1");
    EXPECT_FALSE(shows("Just watch"));
}

TEST_F(MapWindow, FollowsTheSearchBothWaysAndDarkensWithARule) {
    start({.after = 9000, .view = View::map});
    settle();
    EXPECT_TRUE(shows("31,181"));
    EXPECT_TRUE(shows("535,623"));
    EXPECT_TRUE(is_painted_cleanly());

    watch().seek(0);
    settle();
    EXPECT_TRUE(shows("42,239"));
    click("Dead squares");
    watch().set_running(false);
    settle();
    EXPECT_TRUE(shows("529,249"));

    click("Options");
    click("True proportions");
    press("Escape x");
    settle();
    EXPECT_GT(area_of("Swap the board and the map").width, 100);
    EXPECT_TRUE(is_painted_cleanly());
    click("Swap the board and the map");
    settle();
    EXPECT_TRUE(shows("True proportions"));
    EXPECT_TRUE(is_painted_cleanly());
}

TEST_F(MapWindow, TheCaptionExplainsTheNextPrune) {
    start({.after = 0, .view = View::map});
    settle();
    EXPECT_TRUE(shows("Each point is one position"));
    EXPECT_TRUE(shows("goal"));
    EXPECT_TRUE(shows("Behind a losing push"));
    press("p");
    settle();
    EXPECT_TRUE(shows("Refusing this one push cuts off"));
    EXPECT_TRUE(is_painted_cleanly());
    click("Frozen boxes");
    settle();
    EXPECT_TRUE(shows("The freeze rule is on. That cuts off"));
    save_picture_if_asked();
}

TEST_F(MapWindow, AStateIsChosenRunToSeenFromNearAndPlayed) {
    start({.after = 9000, .view = View::map});
    settle();
    point_at(on_map(-0.3F, 0.85F));
    EXPECT_TRUE(shows("cuts it off"));
    click_at(on_map(0.56F, -0.56F));
    ASSERT_TRUE(shows("Not reached"));
    click("Run to here");
    ASSERT_TRUE(run_until([&] { return shows("On the frontier · state"); }));
    settle();
    EXPECT_GT(watch().search().now(), 9000);
    save_picture_if_asked();

    click("Zoom to it");
    settle();
    EXPECT_GT(ui::context().now.boards.size(), 4);
    save_picture_if_asked();
    click("Play from here");
    ASSERT_EQ(workspace().mode, Mode::play);
    const Record& search = watch().search();
    const std::vector<StateId> newest = search.children(search.last_expanded().value());
    EXPECT_TRUE(std::ranges::any_of(newest, [&](StateId state) {
        return search.position(state) == model().play.game().position();
    }));
}

TEST_F(MapWindow, ALinkGivesBackTheZoomTheColouringAndTheChosenState) {
    const std::string link =
        "#level=2&after=30&view=map&state=7&map=winnable&camera=6.000,0.500000,0.2500000000";
    start({.page = PageStart{link}});
    ASSERT_TRUE(run_until([&] { return app().settled(); }));
    run_frames(10);
    EXPECT_NO_THROW(area_of("All"));
    press("ctrl+shift+l");
    EXPECT_THAT(ui::clipboard_text(), testing::EndsWith(link.substr(link.find("&state"))));
    click("All");
    press("ctrl+shift+l");
    EXPECT_THAT(ui::clipboard_text(), testing::EndsWith("map=winnable"));
}

TEST_F(MapWindow, ZoomsByTheWheelAndComesBack) {
    start_on(map_room, {.search = {.metric = Metric::pushes}, .after = 6, .view = View::map});
    settle();
    const std::size_t boards = ui::context().now.boards.size();
    for (int turn = 0; turn < 6; ++turn) {
        click_at(on_map(0.1F, 0.1F), 4);
    }
    point_at({0, 0});
    settle();
    EXPECT_GT(ui::context().now.boards.size(), boards);
    save_picture_if_asked();
    click("All");
    click("Options");
    click("Colour what can still win");
    press("Escape");
    settle();
    EXPECT_TRUE(shows("Caught by a rule"));
    EXPECT_TRUE(is_painted_cleanly());
}

TEST_F(MapWindow, ASearchBeyondTheRimGetsAMapOfItsOwnTree) {
    start({.search = {.algorithm = Algorithm::dfs}, .after = 5000, .view = View::map});
    settle();
    EXPECT_TRUE(shows("This search's own tree"));
    save_picture_if_asked();
    click("Options");
    click("The space");
    press("Escape");
    settle();
    EXPECT_TRUE(shows("Beyond the rim"));
    EXPECT_TRUE(is_painted_cleanly());
}

TEST_F(MapWindow, OneBoxHasItsBoardOfBoards) {
    start({.level = 2, .after = 24, .view = View::map});
    click("Array");
    settle();
    EXPECT_TRUE(shows("visited[box][player]"));
    const auto& texts = ui::context().now.texts;
    const Record& search = watch().search();
    const int deepest = search.layer_count() - 1;
    EXPECT_GE(std::ranges::count(texts, std::to_string(deepest)), search.layer(deepest).states);
    save_picture_if_asked();
}

TEST_F(MapWindow, PlayShowsWhereAGameLeftTheGreenOnlyWhenAsked) {
    start_on(map_room, {.mode = Mode::play});
    press("Right Right Down");
    ASSERT_TRUE(run_until([&] { return shows("My game on the map"); }));
    EXPECT_FALSE(shows("the green"));
    press("m");
    ASSERT_TRUE(run_until([&] { return shows("Can still win"); }));
    EXPECT_TRUE(shows("You are still on the green"));
    press("Left");
    EXPECT_TRUE(shows("You left the green at push 2"));
    run_frames(30);
    EXPECT_TRUE(is_painted_cleanly());
}

}  // namespace
}  // namespace sokoscope::test
