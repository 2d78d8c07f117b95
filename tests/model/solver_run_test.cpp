#include "model/solver/solver_run.h"

#include <gmock/gmock.h>

#include <set>
#include <thread>

#include "model/compare/race.h"
#include "model/export/search_text.h"
#include "model/watch/watch.h"
#include "support/examples.h"

namespace sokoscope::test {
namespace {

void let_solver_arrive(SolverRun& run) {
    while (!run.is_settled()) {
        run.update(0.01);
        std::this_thread::yield();
    }
}

TEST(SolverRun, TellsItsStoryAndEndsOnTheResult) {
    SolverRun run(goal_room_example(), Aim::any, {});
    EXPECT_FALSE(run.offers(SolverView::plan));
    EXPECT_FALSE(run.offers(SolverView::result));
    std::set<SolverView> seen;
    bool had_solution_early = false;
    while (run.running()) {
        run.update(0.05);
        EXPECT_TRUE(run.offers(run.view()));
        seen.insert(run.view());
        had_solution_early = had_solution_early || (run.playback() != nullptr && !run.ended());
    }
    EXPECT_THAT(seen,
                testing::IsSupersetOf({SolverView::plan, SolverView::features, SolverView::ends}));
    EXPECT_TRUE(had_solution_early);
    EXPECT_EQ(run.view(), SolverView::result);
    EXPECT_TRUE(run.playback()->solution().solved);
}

TEST(SolverRun, StepsAndSeeksAtTheUsersPace) {
    SolverRun run(goal_room_example(), Aim::any, {});
    const auto expanded = [&] { return run.page().totals.counters.expanded; };
    run.run_to(20);
    let_solver_arrive(run);
    EXPECT_EQ(expanded(), 20U);
    EXPECT_FALSE(run.running());
    run.step();
    EXPECT_EQ(expanded(), 21U);
    run.step_back();
    run.step_back();
    EXPECT_EQ(expanded(), 19U);

    run.pace.set_per_frame(Pace::slowest);
    run.set_running(true);
    for (int frame = 0; frame < 14; ++frame) {
        run.update(0.25);
    }
    EXPECT_EQ(expanded(), 22U);
}

TEST(SolverRun, ExplainsALearntDeadlock) {
    SolverRun run(goal_room_example(), Aim::any, {});
    run.run_to(SolverRun::the_end);
    let_solver_arrive(run);
    run.choose_pattern(run.pattern().pattern);
    let_solver_arrive(run);
    EXPECT_EQ(run.view(), SolverView::deadlocks);
    EXPECT_NE(run.inquiry()->diagnosis().value().deadlock.sentence, "");
}

TEST(SolverFeed, RestsWhenItIsFarAheadAndGoesOnWhenItIsWanted) {
    SolverFeed feed(goal_room_example(), Aim::fewest_moves, {});
    do {
        feed.update(0);
        std::this_thread::yield();
    } while (feed.working());
    const std::uint64_t rested_at = feed.journal().expanded();
    EXPECT_FALSE(feed.journal().result);
    feed.update(0);
    EXPECT_FALSE(feed.working());
    feed.update(rested_at);
    EXPECT_TRUE(feed.working());
    EXPECT_EQ(feed.journal().expanded(), rested_at);
}

TEST(SolverRun, StaysTheSearchOfWatchUntilAnotherIsChosen) {
    Watch watch(seven_box_example());
    watch.start_solver(Aim::fewest_pushes);
    watch.load(one_box_example());
    ASSERT_NE(watch.solver(), nullptr);
    EXPECT_EQ(watch.solver()->aim(), Aim::fewest_pushes);
    EXPECT_EQ(watch.solver()->level().start, one_box_example().start);
    watch.set_options({});
    EXPECT_EQ(watch.solver(), nullptr);
}

TEST(SolverInARace, FinishesWhereTheOthersGiveOut) {
    const Lineup lineup = from_bfs_to_solver(SearchOptions{}.order);
    EXPECT_EQ(parse_lineup(name_of_lineup(lineup)), lineup);
    EXPECT_EQ(parse_lineup("auto/auto"), std::nullopt);

    const std::uint64_t needed = solve(goal_room_example(), {.aim = Aim::any}).counters.expanded;
    Race race({.expansions = needed + 100});
    race.load(goal_room_example());
    race.set_lineup(lineup);
    race.run_to(Search::unbounded);
    while (race.running()) {
        race.update({0.02});
    }
    EXPECT_EQ(race.place_of(5), 1);
    EXPECT_EQ(race.standing_of(5).counters.expanded, needed);
    EXPECT_TRUE(race.standing_of(5).solution->solved);
    EXPECT_EQ(race.standing_of(3).status, Status::expansion_limit);
    EXPECT_THAT(race_csv(race), testing::HasSubstr("\"auto\",solved,"));

    race.run_to(10);
    EXPECT_EQ(race.place_of(5), std::nullopt);
    EXPECT_EQ(race.standing_of(5).counters.expanded, 10U);
}

}  // namespace
}  // namespace sokoscope::test
