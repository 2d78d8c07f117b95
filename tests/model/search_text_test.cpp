#include "model/export/search_text.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <sstream>

#include "support/examples.h"

namespace sokoscope::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(SearchText, CountersRunFromTheStartToTheCurrentExpansion) {
    Watch watch(seven_box_example());
    watch.run_to(Search::at_expansion(5000));
    watch.update({});
    watch.seek(4027);
    const std::string csv = counters_csv(watch, 10);
    EXPECT_THAT(csv, testing::StartsWith(
                         "expanded,depth,generated,visited,frontier,duplicates,pruned_corners,"
                         "pruned_squares,pruned_freeze,pruned_matching,pruned_corral\n"
                         "0,0,0,1,1,0,0,0,0,0,0\n"));
    EXPECT_THAT(csv, testing::EndsWith("\n4027,23,10524,5006,979,5105,387,27,0,0,0\n"));
    EXPECT_EQ(std::ranges::count(csv, '\n'), 11);
    EXPECT_EQ(watch.search().counters().expanded, 4027U);
}

TEST(SearchText, TheCountersOfALongSearchComeFromItsCheckpoints) {
    Watch watch(seven_box_example(), {.rules = RuleSet::none()});
    watch.run_to(Search::at_expansion(200'001));
    while (watch.running()) {
        watch.update({});
    }
    std::istringstream csv(counters_csv(watch));
    std::vector<std::uint64_t> expansions;
    std::string row;
    for (std::getline(csv, row); std::getline(csv, row);) {
        expansions.push_back(std::stoull(row));
    }
    ASSERT_THAT(expansions.size(), testing::AllOf(testing::Gt(100U), testing::Le(201U)));
    EXPECT_EQ(expansions.back(), 200'001U);
    EXPECT_EQ(expansions[1], 2 * watch.search().quick_stride());
    EXPECT_EQ(expansions[100], 100 * expansions[1]);
}

TEST(SearchText, LayersSayWhatIsStillOnTheFrontier) {
    Search search(level_of(" @$ .\n"));
    search.advance(1);
    EXPECT_EQ(layers_csv(search), "depth,states,on_frontier\n0,1,0\n1,2,2\n");
}

TEST(SearchText, TheTreeHasBoardsStepsAndTheSolutionInBold) {
    Search search(level_of(" @$ .\n"));
    search.advance();
    const std::string dot = tree_dot(search, 100);
    EXPECT_THAT(dot, HasSubstr(R"(0 [label="state 0\n-@$-.\l", style=bold];)"));
    EXPECT_THAT(dot, HasSubstr(R"(0 -> 1 [label="l"];)"));
    EXPECT_THAT(dot, HasSubstr(R"(0 -> 2 [label="R", style=bold];)"));
    EXPECT_THAT(dot, HasSubstr(R"(3 [label="state 3\n-@-$.\l", style=dashed];)"));
    EXPECT_THAT(tree_dot(search, 2), Not(HasSubstr("state 2")));
}

TEST(SearchText, AnEdgeByPushesIsNamedByItsPushNotItsWalk) {
    Search search(level_of("@  \n $ \n . \n"), {.metric = Metric::pushes});
    search.advance();
    EXPECT_THAT(tree_dot(search, 100), HasSubstr(R"([label="D", style=bold];)"));
}

}  // namespace
}  // namespace sokoscope::test
