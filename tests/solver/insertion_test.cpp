#include "solver/insertion/insertion_search.h"

#include <gtest/gtest.h>

#include "solver/rig.h"
#include "support/examples.h"
#include "support/exhaustive.h"

namespace sokoscope::solver {
namespace {

// Inserts the boxes in the given order, and returns how many were ejected on the way.
std::size_t insert_in_order(Rig& rig, Schedule& schedule, const std::vector<Schedule::Box>& order) {
    const Router::Prizes prizes{std::vector(rig.maze.box_count(), 10'000),
                                std::vector(rig.maze.cell_count(), 0)};
    Random random(0);
    Router router(rig.context.tables(SearchDirection::forward).generator, schedule, prizes, random,
                  rig.meter);
    std::size_t ejected = 0;
    for (const Schedule::Box& box : order) {
        if (const auto route = router.find({.candidates = {&box, 1}})) {
            ejected += route->ejected.size();
            schedule.insert(route->box, route->pushes, route->ejected);
        }
    }
    return ejected;
}

std::vector<BoxMove> pushes_of(const Schedule& schedule) {
    std::vector<BoxMove> pushes;
    for (const Schedule::Step& step : schedule.steps()) {
        pushes.push_back(step.push);
    }
    return pushes;
}

TEST(Insertion, SolvesSmallLevelsAndNeverCallsOneUnsolvable) {
    int solvable = 0;
    int solved = 0;
    for_random_levels(600, [&](const Level& level) {
        if (Rig rig(level); InsertionSearch::suits(rig.maze)) {
            const bool has_solution = test::exhaustive_optimum(level, Metric::moves).has_value();
            InsertionSearch search(rig.context, 0);
            const Outcome outcome = run_engine(search, has_solution ? 2000 : 30);
            ASSERT_NE(outcome, Outcome::unsolvable);
            EXPECT_TRUE(outcome != Outcome::solved || replay_solution(rig, search).solved);
            solvable += has_solution ? 1 : 0;
            solved += outcome == Outcome::solved ? 1 : 0;
        }
    });
    EXPECT_GT(solvable, 20);
    EXPECT_GT(solved, solvable * 9 / 10) << "it is not complete, but it is close on such levels";
}

TEST(Insertion, ABoxOnItsGoalStepsAsideAndComesBack) {
    Rig rig(
        test::level_of("#########\n"
                       "#       #\n"
                       "#       #\n"
                       "#@$ *  .#\n"
                       "#       #\n"
                       "#       #\n"
                       "#########"));
    // The first box is made to go straight through the cell of the second.
    Schedule schedule(rig.maze, rig.meter);
    std::vector<Schedule::TimedPush> straight;
    for (Cell cell = schedule.start_of(0); straight.size() < 5; ++cell) {
        straight.push_back({0, {cell, left_side}});
    }
    schedule.insert(0, straight, {});
    EXPECT_EQ(insert_in_order(rig, schedule, {1}), 0);
    EXPECT_TRUE(schedule.absent().empty());
    EXPECT_EQ(schedule.goal_of(1), schedule.start_of(1));
    EXPECT_EQ(schedule.steps().size(), 7) << "one push aside, and one back";
    EXPECT_TRUE(replay_pushes(rig, pushes_of(schedule)).solved);
}

TEST(Insertion, ARouteThatEjectsNothingIsAlwaysLegal) {
    int inserted = 0;
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        Rig rig(test::random_level(seed, 9, 6));
        if (!InsertionSearch::suits(rig.maze)) {
            continue;
        }
        Schedule schedule(rig.maze, rig.meter);
        for (Schedule::Box box = 0; box < schedule.box_count(); ++box) {
            const std::size_t absent = schedule.absent().size();
            if (insert_in_order(rig, schedule, {box}) == 0) {
                ASSERT_EQ(schedule.absent().size(), absent - (schedule.has(box) ? 1 : 0)) << seed;
                inserted += schedule.has(box) ? 1 : 0;
            }
        }
    }
    EXPECT_GT(inserted, 100);
}

}  // namespace
}  // namespace sokoscope::solver
