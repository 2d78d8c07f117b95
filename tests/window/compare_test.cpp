#include "model/compare/lineup.h"
#include "model/model.h"
#include "ui/kit/exchange.h"
#include "window/window_test.h"

namespace sokoscope::test {
namespace {

class CompareWindow : public WindowTest {
protected:
    const Race& race() { return model().race; }
    bool finish() {
        click("Finish");
        return run_until([&] { return race().ended(); });
    }
};

TEST_F(CompareWindow, TheLadderRacesToTheSameSolutionInFewerAndFewerStates) {
    start();
    click("Compare");
    EXPECT_TRUE(race().running());
    EXPECT_TRUE(shows("no rules"));
    EXPECT_TRUE(shows("+ corral"));
    ASSERT_TRUE(finish());
    EXPECT_TRUE(shows("494,987"));
    EXPECT_TRUE(shows("1st · solved"));
    EXPECT_EQ(race().place_of(5), 1);
    EXPECT_EQ(race().place_of(0), 6);

    click_at(area_of("Timeline").corner() + Point{2, 10});
    EXPECT_EQ(race().budget(), 0U);
    press("Right Right Right Left");
    EXPECT_TRUE(shows("Budget: 2 expansions each"));
    click("Frontier");
    EXPECT_TRUE(shows("states, by expansion"));
}

TEST_F(CompareWindow, EntrantsCanBeChosenChangedAndWatched) {
    start({.mode = Mode::compare});
    click("Moves or pushes");
    ASSERT_EQ(race().lanes().size(), 2U);
    click("Add");
    click("Algorithm for all");
    click("A*");
    EXPECT_EQ(race().lanes()[0].search.options().algorithm, Algorithm::astar);

    click("Edit", 1);
    click("Frozen boxes");
    EXPECT_TRUE(race().lanes()[1].search.active_rules().contains(Rule::freeze));
    press("Escape");
    click("Edit");
    click("Remove");
    ASSERT_EQ(race().lanes().size(), 2U);

    click("Edit");
    click("Open in Watch");
    EXPECT_EQ(workspace().mode, Mode::watch);
    EXPECT_EQ(model().watch.search().options(), race().entrants()[0]);
    EXPECT_EQ(model().watch.search().options().metric, Metric::pushes);

    click("Compare");
    click("Rule ladder");
    EXPECT_EQ(race().lanes().size(), 6U);
}

TEST_F(CompareWindow, TheCopiedCommandNamesTheEntrants) {
    const std::string lineup = "dfs:moves:corners,squares/astar:pushes:all:keep-duplicates";
    start({.race = parse_lineup(lineup).value(), .after = 5});
    EXPECT_TRUE(shows("A* by pushes, all rules, duplicates kept"));
    press("ctrl+shift+c");
    EXPECT_THAT(ui::clipboard_text(),
                testing::EndsWith("--mode compare --after 5 --race " + lineup));
}

TEST_F(CompareWindow, SaysWhenThereIsNoSolution) {
    start_on("#######\n#@ $#.#\n#     #\n#######\n", {.mode = Mode::compare});
    ASSERT_TRUE(run_until([&] { return race().ended(); }));
    EXPECT_TRUE(shows("no solution"));
}

}  // namespace
}  // namespace sokoscope::test
