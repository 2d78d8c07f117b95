// What Watch mode tells a newcomer: the map's caption, and the forecast for a BFS that drowns.

#include <gmock/gmock.h>

#include <cmath>
#include <memory>
#include <thread>

#include "atlas/survey.h"
#include "core/words.h"
#include "model/map/map_caption.h"
#include "model/map/search_on_map.h"
#include "model/watch/forecast.h"
#include "support/cavepacker.h"
#include "support/examples.h"

namespace sokoscope::test {
namespace {

using testing::HasSubstr;

class Caption : public testing::Test {
protected:
    // One map serves all the tests, since it takes a while to make.
    static const std::shared_ptr<StateMap>& space() {
        static const auto map = answer(SurveySpace{seven_box_example()});
        return map;
    }

    void frame() {
        on_map.update(watch.search(), space(), {});
        captioner.update(watch, on_map.colouring().get(), {});
        watch.update({});
    }

    MapCaption settled_caption() {
        do {
            frame();
        } while (watch.heading_for_breakpoint() || !on_map.is_settled(watch.search()));
        frame();
        return captioner.caption(watch, on_map.colouring().get());
    }

    std::string text_at(std::uint64_t expansion) {
        watch.run_to(Search::at_expansion(expansion));
        return settled_caption().text;
    }

    std::ptrdiff_t lit(Standing standing) const {
        return std::ranges::count(on_map.colouring()->standings(), standing);
    }

    Watch watch{seven_box_example()};
    SearchOnMap on_map;
    MapCaptioner captioner;
};

TEST_F(Caption, SaysOneThingAtATimeAsTheSearchRuns) {
    EXPECT_THAT(text_at(10), HasSubstr("Each point is one position"));
    EXPECT_THAT(text_at(3'000), HasSubstr("amber edge"));
    EXPECT_THAT(text_at(12'000), HasSubstr("cuts off the bright red wedge"));
    EXPECT_GT(lit(Standing::lit_cut_off), 0);
    EXPECT_THAT(text_at(20'000), HasSubstr("will be a shortest one"));
    EXPECT_EQ(lit(Standing::lit_cut_off), 0);
    EXPECT_THAT(text_at(Search::unbounded), HasSubstr("That is why the first win"));
}

TEST_F(Caption, ExplainsTheNextPruneAndLightsWhatItSaves) {
    watch.run_to(next_prune(watch.search()));
    const MapCaption caption = settled_caption();
    ASSERT_TRUE(caption.prune);
    EXPECT_THAT(caption.text, testing::StartsWith("Dead "));
    const MapId behind = space()->tree.count_behind(*caption.prune);
    EXPECT_THAT(caption.text, HasSubstr(with_commas(behind) + " positions"));
    EXPECT_EQ(lit(Standing::lit_cut_off), behind);
}

TEST_F(Caption, SwitchingARuleKeepsTheMomentAndLightsWhatChanged) {
    text_at(3'000);
    const MapId never_stored = on_map.colouring()->count(Standing::behind_prune);
    watch.switch_rules({Rule::corners, Rule::squares, Rule::freeze});
    const std::string text = settled_caption().text;
    EXPECT_EQ(watch.search().now(), 3'000);
    EXPECT_FALSE(watch.running());
    const MapId cut_off = on_map.colouring()->rule_change().value().cut_off;
    EXPECT_THAT(text, HasSubstr("The freeze rule is on. That cuts off " + with_commas(cut_off)));
    EXPECT_GT(lit(Standing::lit_cut_off), cut_off * 0.9);
    EXPECT_GT(on_map.colouring()->count(Standing::behind_prune), never_stored);

    watch.switch_rules({Rule::corners, Rule::squares});
    EXPECT_THAT(settled_caption().text, HasSubstr("lets " + with_commas(cut_off)));
    watch.step();
    EXPECT_THAT(settled_caption().text, HasSubstr("amber edge"));
    EXPECT_EQ(lit(Standing::lit_allowed), 0);
}

TEST_F(Caption, ARuleThatAnotherCoversChangesNothing) {
    for (const auto& [covered, cover] : {std::pair{Rule::corners, Rule::squares},
                                         {Rule::corners, Rule::freeze},
                                         {Rule::corners, Rule::matching},
                                         {Rule::squares, Rule::matching}}) {
        watch.switch_rules({cover});
        text_at(Search::unbounded);
        const std::uint64_t visited = watch.search().counters().visited;
        watch.switch_rules({covered, cover});
        EXPECT_THAT(settled_caption().text, HasSubstr("rule already refuses every push"));
        EXPECT_EQ(watch.search().counters().visited, visited);
    }
}

const Forecast* forecast_after(Forecaster& forecaster, Search& search, std::uint64_t expansions) {
    search.advance(expansions);
    do {
        forecaster.update(search);
        std::this_thread::yield();
    } while (forecaster.is_working());
    return forecaster.forecast(search);
}

TEST(Forecast, OfARealLevelIsWithinAFactorOfTenAndOffersAStar) {
    constexpr double states_that_bfs_stores = 43'661'658;
    Search search(cavepacker_level("xsokoban0001.sok"));
    Forecaster forecaster;
    const Forecast* forecast = forecast_after(forecaster, search, 50'000);
    ASSERT_NE(forecast, nullptr);
    EXPECT_GT(forecast->states, states_that_bfs_stores / 10);
    EXPECT_LT(forecast->states, states_that_bfs_stores * 10);
    EXPECT_THAT(forecaster.explanation(search), HasSubstr("rough estimate"));
    EXPECT_THAT(forecaster.explanation(search),
                HasSubstr("A* by pushes, with all the rules, needs 1,588 expansions"));
}

TEST(Forecast, IsNotMadeForALevelThatBfsCanFinish) {
    Search search(seven_box_example(), {.rules = RuleSet::none()});
    Forecaster forecaster;
    EXPECT_EQ(forecast_after(forecaster, search, 20'000), nullptr);
    const double states = forecast_of(search, 34, default_memory_limit()).value().states;
    search.advance();
    EXPECT_NEAR(std::log10(states), std::log10(search.counters().visited), 0.5);
}

TEST(Forecast, WithNoKnownSolutionEndsWhereMemoryDoes) {
    Search search(unsolved_level());
    search.advance(20'000);
    const std::size_t limit = std::size_t{1} << 30;
    const Forecast forecast = forecast_of(search, std::nullopt, limit).value();
    EXPECT_GE(forecast.bytes, limit);
    EXPECT_LT(forecast.bytes, 4.0 * limit);
    EXPECT_FALSE(forecast.reaches_solution);
}

}  // namespace
}  // namespace sokoscope::test
