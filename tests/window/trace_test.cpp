#include <fstream>

#include "model/model.h"
#include "ui/kit/exchange.h"
#include "window/window_test.h"

namespace sokoscope::test {
namespace {

constexpr std::string_view hall_with_goal_in_corner = "######\n#@ $.#\n#    #\n######\n";
constexpr std::string_view trace_that_prunes_goal = "-\nd\nr\ndr\ndrr\ndrrr\ndrrru\n...\n";

class TraceWindow : public WindowTest {
protected:
    Watch& watch() { return model().watch; }
    bool is_judged() {
        return run_until([&] { return watch().trace() != nullptr && !watch().trace()->working(); });
    }
    std::string write_trace(std::string_view text) {
        std::ofstream(home.path() / "trace.txt") << text;
        return (home.path() / "trace.txt").string();
    }
};

TEST_F(TraceWindow, APastedTracePlaysToItsFaultAndOneKeyGoesBackThere) {
    start_on(hall_with_goal_in_corner);
    ui::copy_to_clipboard(std::string(trace_that_prunes_goal));
    press("ctrl+v");
    ASSERT_TRUE(run_until([&] { return watch().shown_fault() != nullptr; }));
    run_frames(2);
    EXPECT_TRUE(shows("Line 5: a missed state"));
    EXPECT_TRUE(shows("leave goals out"));
    EXPECT_TRUE(board().boxes.at(0).on_goal);
    EXPECT_TRUE(is_painted_cleanly());

    press("Left Left");
    EXPECT_TRUE(shows("Line 3 expands"));
    EXPECT_TRUE(shows("Skipped"));
    press("Right Right Right Right");
    EXPECT_TRUE(shows("The trace ends here"));
    EXPECT_FALSE(shows("proof"));
    press("j");
    EXPECT_EQ(watch().search().now(), 5U);

    click("Map");
    ASSERT_TRUE(run_until([&] { return static_cast<bool>(shows("A right BFS")); }));
    press("Right Right");
    EXPECT_TRUE(run_until([&] { return static_cast<bool>(shows("3 expanded, solved")); }));

    click("Close");
    EXPECT_EQ(watch().trace(), nullptr);
    EXPECT_EQ(watch().search().options(), SearchOptions{});
}

TEST_F(TraceWindow, ADroppedFileIsJudgedAsWhatIsChosenAndReadAgainOnReset) {
    start_on(hall_with_goal_in_corner, {.mode = Mode::play});
    drop_file(write_trace("- h=1\nr h=5\n"));
    ASSERT_TRUE(is_judged());
    EXPECT_EQ(workspace().mode, Mode::watch);
    click("A*");
    ASSERT_TRUE(is_judged());
    click("h");
    ASSERT_TRUE(run_until([&] { return watch().plot() != nullptr; }));
    run_frames(2);
    EXPECT_TRUE(shows("Line 2: h overestimates"));
    EXPECT_TRUE(shows("Not admissible"));
    click("Is it consistent?");
    EXPECT_TRUE(shows("Not consistent"));
    EXPECT_TRUE(is_painted_cleanly());

    write_trace("- h=1\nr h=1\n");
    press("r");
    ASSERT_TRUE(is_judged());
    EXPECT_TRUE(watch().trace()->review()->grade.match);
}

TEST_F(TraceWindow, WeightsAreShownCountedAndKept) {
    start_on("1 9\n######\n# @ .#\n# $. #\n# $  #\n#    #\n######\n");
    EXPECT_TRUE(shows("the weights are ignored"));
    click("by cost");
    click("UCS");
    EXPECT_FALSE(shows("the weights are ignored"));
    watch().run_to(Search::at_expansion(Search::unbounded));
    ASSERT_TRUE(run_until([&] { return watch().ended(); }));
    run_frames(2);
    EXPECT_TRUE(shows("No solution costs less"));
    EXPECT_TRUE(board().boxes.at(0).weight);

    click("Compare");
    click("Heuristics");
    EXPECT_TRUE(shows("h: manhattan"));
    start();
    EXPECT_THAT(workspace().level().start.weights, testing::ElementsAre(1, 9));
}

}  // namespace
}  // namespace sokoscope::test
