// The strong solver in Watch mode, worked as a user would.

#include "model/model.h"
#include "options/link.h"
#include "session/scenes.h"
#include "support/examples.h"
#include "ui/app.h"
#include "window/window_test.h"

namespace sokoscope::test {
namespace {

class SolverWindow : public WindowTest {
protected:
    SolverRun& solver() { return *model().watch.solver(); }

    void arrive() {
        ASSERT_TRUE(run_until([&] { return app().settled(); }));
        run_frames(2);
    }

    void start_at_the_end() {
        const Level level = goal_room_example();
        start_on(to_grid(level.board, level.start).to_symbols());
        click("Solver");
        click("Finish");
        arrive();
    }
};

TEST_F(SolverWindow, ShowsEachViewWithItsSentence) {
    start_at_the_end();
    EXPECT_TRUE(shows("found a solution, after"));
    EXPECT_TRUE(shows("won"));
    for (const auto& [tab, words] : {std::pair{"Plan", "an order in which to fill"},
                                     {"Search", "Regions of floor"},
                                     {"Ends", "from the"},
                                     {"Deadlocks", "and has cut off"},
                                     {"Result", "Solved in"}}) {
        click(tab);
        arrive();
        EXPECT_TRUE(shows(words));
        EXPECT_TRUE(is_laid_out_cleanly()) << tab;
    }
    click("BFS");
    EXPECT_EQ(model().watch.solver(), nullptr);
}

TEST_F(SolverWindow, GoesFromDiscoveryToDiscoveryThroughThePlan) {
    start_at_the_end();
    click("Reset");
    EXPECT_FALSE(shows("Result"));
    while (!solver().page().step.pull && !solver().ended()) {
        solver().run_to_discovery();
    }
    press("n");
    EXPECT_TRUE(shows("Planning: move 2 of"));
    EXPECT_GT(board().trail.size(), 1U);
}

TEST_F(SolverWindow, ALinkBringsBackTheChosenCell) {
    start_at_the_end();
    click("Search");
    press("Down Down");
    const auto cell = solver().cell();
    ASSERT_TRUE(cell);
    EXPECT_TRUE(shows("The cell with"));
    start(read_link(fragment_for(scene_of(model()))));
    arrive();
    EXPECT_EQ(solver().cell(), cell);
}

}  // namespace
}  // namespace sokoscope::test
