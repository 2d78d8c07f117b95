#include "classroom/grade.h"

#include <gmock/gmock.h>

#include <set>

#include "deadlock/detector.h"
#include "search/search.h"
#include "support/examples.h"

namespace sokoscope::test {
namespace {

using Counts = std::vector<std::uint64_t>;

struct StudentHabits {
    RuleSet rules{Rule::corners, Rule::squares};
    bool marks_start = true;
    bool has_visited_set = true;
    bool takes_two_walls_for_a_corner = false;
};

// BFS by moves as a student would write it, mistakes and all.
Counts student_layers(const Level& level, std::size_t depths, const StudentHabits& habits = {}) {
    const DeadlockDetector detector(level.board, habits.rules);
    std::set<std::pair<Cell, std::vector<Cell>>> visited;
    if (habits.marks_start) {
        visited.emplace(level.start.player, level.start.boxes);
    }
    Counts counts;
    for (std::vector<Position> layer{level.start}; counts.size() < depths;) {
        counts.push_back(layer.size());
        for (const Position& position : std::exchange(layer, {})) {
            for (const Direction direction : all_directions) {
                Position next = position;
                const Step step = take_step(level.board, next, direction);
                if (step == Step::blocked ||
                    (step == Step::push &&
                     detector.rule_at(level.board.neighbour(next.player, direction)))) {
                    continue;
                }
                const Cell box = level.board.neighbour(next.player, direction);
                const auto is_walled = [&](Direction side) {
                    return level.board.is_wall(level.board.neighbour(box, side));
                };
                if (habits.takes_two_walls_for_a_corner && step == Step::push &&
                    !level.board.is_goal(box) &&
                    std::ranges::count_if(all_directions, is_walled) >= 2) {
                    continue;
                }
                if (visited.emplace(next.player, next.boxes).second || !habits.has_visited_set) {
                    layer.push_back(next);
                }
            }
        }
    }
    return counts;
}

Counts engine_layers(const Level& level, const SearchOptions& options) {
    Search search(level, options);
    search.advance();
    return search.layers();
}

Grade grade_seven(const Counts& counts, const SearchOptions& options = {}) {
    return grade_layers(seven_box_example(), options, counts);
}

TEST(Grade, AcceptsTheLayersThatWereAskedForAndNoFewer) {
    const Level level = seven_box_example();
    for (const Counts& counts : {Counts{1}, student_layers(level, 15), engine_layers(level, {})}) {
        const Grade grade = grade_layers(level, {}, counts, {}, {}, counts.size() - 1);
        EXPECT_EQ(grade_seven(counts).match, counts == engine_layers(level, {}));
        EXPECT_EQ(grade_layers(level, {}, counts, {}, {}, 20).match, counts.size() > 20);
        EXPECT_TRUE(grade.match) << grade.message;
        EXPECT_EQ(grade.first_difference, std::nullopt);
        EXPECT_EQ(grade.likely_cause, std::nullopt);
    }
}

TEST(Grade, NamesTheShortestRuleListThatGivesTheCounts) {
    const Level level = seven_box_example();
    EXPECT_EQ(grade_seven(student_layers(level, 18, {.rules = {}})).likely_cause, "prune:none");
    EXPECT_EQ(grade_seven(student_layers(level, 18, {.rules = {Rule::corners}})).likely_cause,
              "prune:corners");
    EXPECT_EQ(grade_seven(student_layers(level, 18), {.rules = {}}).likely_cause, "prune:squares");
    const Counts with_freeze =
        engine_layers(level, {.rules = {Rule::corners, Rule::squares, Rule::freeze}});
    EXPECT_EQ(grade_seven(with_freeze).likely_cause, "prune:freeze");
}

TEST(Grade, FindsAnUnmarkedStartAndAMissingVisitedSet) {
    const Level level = seven_box_example();
    const Grade unmarked = grade_seven(student_layers(level, 12, {.marks_start = false}));
    EXPECT_FALSE(unmarked.match);
    EXPECT_EQ(unmarked.first_difference, 2);
    EXPECT_EQ(unmarked.likely_cause, "start-unmarked");
    EXPECT_EQ(grade_seven(student_layers(level, 8, {.has_visited_set = false})).likely_cause,
              "no-visited-set");
}

TEST(Grade, FindsTheOtherMetric) {
    const Level level = seven_box_example();
    EXPECT_EQ(grade_seven(engine_layers(level, {.metric = Metric::pushes})).likely_cause,
              "metric:pushes");
    EXPECT_EQ(grade_seven(student_layers(level, 8), {.metric = Metric::pushes}).likely_cause,
              "metric:moves");
}

TEST(Grade, FindsTwoMistakesMadeTogether) {
    const Grade grade =
        grade_seven(student_layers(seven_box_example(), 14, {.rules = {}, .marks_start = false}));
    EXPECT_EQ(grade.likely_cause, "start-unmarked");
    EXPECT_THAT(grade.message, testing::HasSubstr("also prunes nothing"));
}

TEST(Grade, BlamesNoSoundRuleForAnUnsoundOne) {
    const Level level =
        level_of("########\n#  ###.#\n#@$    #\n#  ## .#\n## $   #\n##     #\n########");
    const Counts counts =
        student_layers(level, 9, {.rules = {}, .takes_two_walls_for_a_corner = true});
    const Grade grade = grade_layers(level, {.rules = {Rule::corners}}, counts);
    EXPECT_EQ(grade.likely_cause, "prunes-too-much");
    EXPECT_THAT(grade.message, testing::HasSubstr("prunes too much"));
}

TEST(Grade, AdmitsWhenNoUsualMistakeFits) {
    Counts counts = student_layers(seven_box_example(), 12);
    ++counts[9];
    const Grade grade = grade_seven(counts);
    EXPECT_EQ(grade.first_difference, 9);
    EXPECT_EQ(grade.likely_cause, "unknown");
}

TEST(Grade, ExplainsCountsThatRunPastTheGoal) {
    Counts counts = engine_layers(one_box_example(), {});
    counts.push_back(500);
    const Grade grade = grade_layers(one_box_example(), {}, counts);
    EXPECT_EQ(grade.first_difference, 12);
    EXPECT_THAT(grade.message, testing::HasSubstr("stopped at the goal, at depth 11"));
}

TEST(Grade, TakesTheLayersAfterAnExhaustedSearchAsEmpty) {
    const Level level = level_of("$ @ .\n");
    EXPECT_TRUE(grade_layers(level, {}, student_layers(level, 6)).match);
}

TEST(Grade, ClaimsNothingWhenALimitStopsIt) {
    const Level level = seven_box_example();
    const Grade grade = grade_layers(level, {}, student_layers(level, 15), {.expansions = 20});
    EXPECT_FALSE(grade.match);
    EXPECT_EQ(grade.first_difference, std::nullopt);
    EXPECT_THAT(grade.message, testing::HasSubstr("limit"));
}

}  // namespace
}  // namespace sokoscope::test
