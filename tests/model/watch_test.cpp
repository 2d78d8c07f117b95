#include "model/watch/watch.h"

#include <gmock/gmock.h>

#include <fstream>
#include <iterator>

#include "model/watch/narration.h"
#include "model/watch/pseudocode.h"
#include "model/watch/tree_layout.h"
#include "model/workspace.h"
#include "support/examples.h"

namespace sokoscope::test {
namespace {

void finish_watching(Watch& watch) {
    watch.run_to(Search::at_expansion(Search::unbounded));
    watch.update({});
}

std::string lit_code_line(const Watch& watch) {
    std::string lit;
    for (const CodeLine& line : pseudocode_of(watch)) {
        lit += line.lit ? line.text : "";
    }
    return lit;
}

TEST(Pace, SpansOneASecondToFlatOut) {
    Pace pace;
    pace.set_share(1);
    EXPECT_TRUE(pace.is_flat_out());
    pace.set_share(0);
    std::uint64_t allowed = 0;
    for (int frame = 0; frame < 1450; ++frame) {
        allowed += pace.allowance(1.0 / 144, allowed);
    }
    EXPECT_EQ(allowed, 10U);
}

TEST(Pace, EasesInUntilABoundIsChosen) {
    Pace pace;
    std::uint64_t expanded = 0;
    for (int frame = 0; frame < 120; ++frame) {
        expanded += pace.allowance(1.0 / 60, expanded);
    }
    EXPECT_THAT(expanded, testing::AllOf(testing::Gt(5), testing::Lt(30)));
    EXPECT_EQ(pace.allowance(1.0 / 60, 5000), 20U);
    pace.set_per_frame(20);
    EXPECT_EQ(pace.allowance(1.0 / 60, 0), 20U);
}

TEST(Pace, EveryStepOfTheSliderMovesIt) {
    Pace pace;
    for (pace.set_share(0); !pace.is_flat_out();) {
        const double before = pace.per_frame();
        pace.set_share(pace.share() + 0.05);
        ASSERT_GT(pace.per_frame(), before);
    }
}

TEST(Playback, AgreesWithReplayInBothDirections) {
    const Level level = seven_box_example();
    const Route route = route_of("rurrddddldruuuulllrdrdrddlldlluudr");
    Playback playback(level, replay(level, route));
    for (const int moves : {34, 3, 20, 19, 0, 11}) {
        playback.seek(moves);
        EXPECT_EQ(playback.position(), replay(level, std::span(route).first(moves)).end);
    }
}

TEST(Watch, DeepeningGoesOnWhenItsHistoryIsFull) {
    const SearchOptions options{Algorithm::ids};
    Search whole(seven_box_example(), options);
    whole.advance();
    constexpr std::size_t limit = 4 << 20;
    ASSERT_GT(whole.counters().memory_bytes, limit);

    Watch watch(seven_box_example(), options, {.memory_bytes = limit});
    watch.run_to(Search::at_expansion(Search::unbounded));
    while (watch.unrecorded() == nullptr) {
        watch.update({.deadline = Clock::now()});
    }
    EXPECT_EQ(outcome_of(watch)->headline, "The search goes on without its history");
    const std::uint64_t end_of_history = watch.search().now();
    watch.update({});
    EXPECT_EQ(outcome_of(watch)->headline, "Solved in 34 moves, 12 pushes");
    EXPECT_EQ(watch.unrecorded()->counters().visited, whole.counters().visited);
    EXPECT_FALSE(watch.looks_hopeless());

    watch.step_back();
    EXPECT_EQ(watch.playback(), nullptr);
    EXPECT_FALSE(outcome_of(watch));
    watch.seek(Search::unbounded);
    EXPECT_EQ(watch.search().now(), end_of_history);
    EXPECT_EQ(watch.playback()->solution().moves, 34);
}

TEST(Watch, ALimitIsNeverCalledAVerdict) {
    Watch watch(seven_box_example(), {.keep_duplicates = true}, {.memory_bytes = 8 << 20});
    finish_watching(watch);
    EXPECT_EQ(outcome_of(watch)->headline, "The search stopped at the memory limit");
    EXPECT_THAT(outcome_of(watch)->detail, testing::HasSubstr("proves nothing"));
    EXPECT_TRUE(watch.looks_hopeless());
}

TEST(Watch, OnlyOptimalSearchesClaimTheShortest) {
    for (const Algorithm algorithm : all_algorithms) {
        Watch watch(one_box_example(), {.algorithm = algorithm});
        finish_watching(watch);
        EXPECT_EQ(outcome_of(watch)->detail.ends_with("No solution has fewer moves."),
                  finds_shortest({algorithm}));
    }
}

TEST(Watch, GoingBackTakesTheVerdictAway) {
    Watch watch(one_box_example());
    finish_watching(watch);
    watch.step_back();
    EXPECT_FALSE(outcome_of(watch));
    EXPECT_EQ(watch.playback(), nullptr);
    watch.step();
    EXPECT_EQ(watch.playback()->solution().moves, 11);
}

TEST(Watch, SearchesOnFromAnOpening) {
    Watch watch(one_box_example());
    watch.load(one_box_example(), route_of("ldd"));
    finish_watching(watch);
    EXPECT_EQ(watch.playback()->solution().moves, 8);
}

TEST(Watch, LightsTheLineThatDecided) {
    Watch watch(seven_box_example());
    EXPECT_THAT(lit_code_line(watch), testing::StartsWith("mark the start as visited"));
    watch.run_to(Search::at_expansion(4027));
    watch.update({});
    EXPECT_EQ(lit_code_line(watch), "take the oldest state");
    std::size_t index = 0;
    for (const char* words : {"if it is visited", "blocked", "mark it", "prune it"}) {
        watch.choose_successor(index++);
        EXPECT_THAT(lit_code_line(watch), testing::HasSubstr(words));
    }
}

TEST(Watch, TheCodePageFollowsTheCommentsOfTheCodeThatRuns) {
    constexpr std::array files{"breadth_first",       "depth_first",  "best_first",
                               "best_first",          "best_first",   "iterative_deepening",
                               "iterative_deepening", "bidirectional"};
    constexpr std::size_t letters_compared = 16;  // One comment may serve several algorithms.
    for (const Algorithm algorithm : all_algorithms) {
        std::ifstream file(
            source_path(std::string("src/search/") + files[static_cast<int>(algorithm)] + ".cpp"));
        const std::string source(std::istreambuf_iterator<char>(file), {});
        std::size_t at = source.find("Pausable");
        for (const CodeLine& line : pseudocode_of(Watch(seven_box_example(), {algorithm}))) {
            at = source.find(line.text.substr(1, letters_compared), at);
            ASSERT_NE(at, std::string::npos) << name_of(algorithm) << ": " << line.text;
        }
    }
}

TEST(TreeLayout, ShowsAStateAmongItsRelativesWithNoTwoInOnePlace) {
    for (const Algorithm algorithm : std::span(all_algorithms).first(5)) {
        Search search(seven_box_example(), {algorithm});
        search.advance(1000);
        for (const StateId state : {0U, 17U, 600U, search.frontier(1).front()}) {
            const TreeLayout layout = tree_around(search, state, 6, 8);
            EXPECT_LE(layout.rows, 6);
            EXPECT_LE(layout.columns, 8);
            EXPECT_GE(layout.nodes.size(), 6U);
            EXPECT_EQ(std::ranges::count(layout.nodes, state, &TreeNode::state), 1);
            for (const TreeNode& node : layout.nodes) {
                EXPECT_TRUE(!node.parent ||
                            layout.nodes[*node.parent].state == search.parent(node.state));
                EXPECT_EQ(std::ranges::count_if(layout.nodes,
                                                [&](const TreeNode& other) {
                                                    return other.row == node.row &&
                                                           std::abs(other.column - node.column) < 1;
                                                }),
                          1);
            }
        }
    }
}

TEST(Workspace, AnInvalidLevelGetsANoticeAndTheCurrentOneStays) {
    Workspace workspace;
    EXPECT_FALSE(
        workspace.open({.file = "mine.xsb", .entries = {entry_of(Grid::from_symbols("$."))}}));
    EXPECT_EQ(workspace.title(), "Seven boxes");
    EXPECT_THAT(workspace.notices.showing().at(0).text, testing::HasSubstr("no player"));
}

}  // namespace
}  // namespace sokoscope::test
