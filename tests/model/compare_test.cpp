#include <gmock/gmock.h>

#include "model/compare/lineup.h"
#include "model/compare/race.h"
#include "model/watch/pull_demo.h"
#include "support/examples.h"

namespace sokoscope::test {
namespace {

std::vector<std::string> labels_of(const std::vector<SearchOptions>& entrants) {
    std::vector<std::string> labels(entrants.size());
    for (std::size_t index = 0; index < entrants.size(); ++index) {
        labels[index] = entrant_label({entrants}, index);
    }
    return labels;
}

TEST(Lineup, NoTwoLabelsAreTheSame) {
    EXPECT_THAT(labels_of({{}, {}}), testing::ElementsAre("1: BFS", "2: BFS"));
    EXPECT_THAT(
        labels_of(parse_lineup("bfs:moves:none/bfs:moves:corners/dfs:moves:none/"
                               "dfs:moves:corners")
                      .value()
                      .searches),
        testing::ElementsAre("BFS, no rules", "BFS, corners", "DFS, no rules", "DFS, corners"));
}

TEST(Lineup, LabelsSayOnlyWhatDiffers) {
    EXPECT_THAT(labels_of(rule_ladder({})),
                testing::ElementsAre("no rules", "+ corners", "+ squares", "+ freeze", "+ matching",
                                     "+ corral"));
    EXPECT_THAT(labels_of(every_algorithm({})), testing::ElementsAre("BFS", "DFS", "Greedy", "A*"));
    EXPECT_THAT(labels_of(both_metrics({})), testing::ElementsAre("by moves", "by pushes"));
    EXPECT_THAT(labels_of({{}, {.keep_duplicates = true}}),
                testing::ElementsAre("BFS", "duplicates kept"));
    const SearchOptions stronger{Algorithm::astar, Metric::moves,
                                 RuleSet{Rule::corners, Rule::squares, Rule::freeze}};
    EXPECT_THAT(labels_of({{}, stronger}), testing::ElementsAre("BFS", "A*, + freeze"));
    EXPECT_EQ(entrant_description(rule_ladder({Algorithm::astar, Metric::pushes}).back()),
              "A* by pushes, all rules");
}

TEST(Race, NoLaneIsEverAheadOfTheBudget) {
    Race race;
    race.load(seven_box_example());
    race.run_to(6000);
    for (int frame = 0; race.running(); ++frame) {
        race.update({.deadline = frame < 10 ? Clock::now() : Search::no_deadline});
        for (const Race::Lane& lane : race.lanes()) {
            if (lane.search.status() == Status::running) {
                ASSERT_EQ(lane.search.counters().expanded, race.budget());
            }
        }
    }
    EXPECT_EQ(race.budget(), 6000U);
    EXPECT_EQ(race.place_of(0), std::nullopt);

    race.run_to(4027);
    EXPECT_FALSE(race.running());
    EXPECT_EQ(race.lanes()[2].search.counters().visited, 5006U);
}

TEST(Race, KeepsTwoToSixLanes) {
    Race race;
    race.load(one_box_example());
    race.add_entrant();
    EXPECT_EQ(race.lanes().size(), 6U);
    for (int tries = 0; tries < 6; ++tries) {
        race.remove_entrant(0);
    }
    EXPECT_EQ(race.lanes().size(), 2U);
}

TEST(Race, LanesShareTheMemoryAndALimitEarnsNoPlace) {
    constexpr std::size_t bytes = 2 << 20;
    Race race({.memory_bytes = bytes});
    race.set_entrants({{.keep_duplicates = true}, {.rules = RuleSet::all()}});
    race.load(seven_box_example());
    race.run_to(Search::unbounded);
    race.update({});
    EXPECT_TRUE(race.ended());
    EXPECT_EQ(race.lanes()[0].search.status(), Status::memory_limit);
    EXPECT_LT(race.lanes()[0].search.counters().memory_bytes, bytes * 6 / 10);
    EXPECT_EQ(race.place_of(0), std::nullopt);
    EXPECT_EQ(race.place_of(1), 1);
}

TEST(PullDemo, PlaysToItsEndAndAgain) {
    PullDemo demo(one_box_example().board);
    EXPECT_EQ(demo.missed_by_corners().size(), 5U);
    demo.update(1);
    EXPECT_EQ(demo.pulls_made(), 1U);
    demo.update(60);
    EXPECT_TRUE(demo.finished());
    EXPECT_FALSE(demo.playing());
    demo.set_playing(true);
    EXPECT_EQ(demo.pulls_made(), 0U);
    EXPECT_THAT(PullDemo(level_of("$@$.").board).narration(), testing::HasSubstr("spare box"));
}

}  // namespace
}  // namespace sokoscope::test
