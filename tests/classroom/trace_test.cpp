#include <gmock/gmock.h>

#include <random>

#include "classroom/trace/grade_trace.h"
#include "classroom/trace/review.h"
#include "classroom/trace/write_trace.h"
#include "formats/read.h"
#include "graph/state_graph.h"
#include "search/cases.h"
#include "solver/solve.h"
#include "support/examples.h"
#include "support/random_level.h"
#include "support/student_search.h"

namespace sokoscope::test {
namespace {

using testing::HasSubstr;

TraceGrade grade_of_text(const Level& level, std::string_view text,
                         const SearchOptions& options = {}) {
    Trace trace = read_trace(text, level, options.metric);
    return grade_trace(trace, options);
}

TraceGrade grade_of_student(const Level& level, const Student& student) {
    return grade_of_text(level, run_student(level, student).trace,
                         {student.algorithm, student.metric});
}

StateGraph distances_in(const Level& level, Metric metric) {
    return explore({level, metric}, RuleSet::all(), 1'000'000);
}

TEST(StateGraph, AndTheSolverAgreeWithAPlainSearchByEveryMetric) {
    for (std::uint32_t seed = 0; seed < 150; ++seed) {
        const Level level = with_weights(random_level(seed, 5, 2), seed);
        const auto metric = static_cast<Metric>(seed % 3);
        const auto length =
            run_student(level,
                        {.algorithm = Algorithm::ucs, .metric = metric, .most_lines = 1'000'000})
                .length;
        EXPECT_EQ(distances_in(level, metric).distance(level.start), length) << seed;
        const SolveResult result = solve(level, {.aim = aim_for(metric)});
        ASSERT_EQ(result.status, length ? Status::solved : Status::unsolvable) << seed;
        EXPECT_EQ(length_of(replay(level, result.route), metric), length.value_or(0)) << seed;
    }
}

// Any order, any tie-break, any share of the doomed states, and any admissible h, consistent or
// not.
Student right_student(std::mt19937& random, Metric metric, StateGraph& truth) {
    const auto one_in = [&](unsigned count) { return random() % count == 0; };
    Student student{.algorithm = all_algorithms[random() % 5],
                    .metric = metric,
                    .seed = static_cast<std::uint32_t>(random() % 3)};
    student.goal_on_storing = student.algorithm != Algorithm::astar &&
                              (student.algorithm != Algorithm::ucs || metric != Metric::cost) &&
                              one_in(2);
    student.marks_on_taking = one_in(2);
    student.prunes = [&random, &truth, share = random() % 4](const Position& position) {
        return random() % 3 < share && !truth.distance(position);
    };
    if (one_in(2)) {
        student.h = [&truth, salt = random()](const Position& position) {
            std::size_t mixed = salt;
            for (const Cell box : position.boxes) {
                mixed = (mixed + box) * 2654435761U >> 8;
            }
            return truth.distance(position).value_or(40) * static_cast<double>(mixed % 8) / 7;
        };
    }
    student.prints_boards = metric != Metric::cost && one_in(3);
    student.prints_h = !one_in(4);
    student.prints_goal = one_in(2);
    student.prints_capitals = one_in(2);
    student.most_lines = one_in(5) ? 1 + random() % 30 : 3000;
    return student;
}

TEST(TraceGrade, NeverAccusesARightSearch) {
    std::mt19937 random(2);
    int solved = 0;
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        const Level level = with_weights(random_level(seed, 5, 2), seed);
        const auto metric = static_cast<Metric>(seed % 3);
        StateGraph truth = distances_in(level, metric);
        for (int style = 0; style < 10; ++style) {
            const Student student = right_student(random, metric, truth);
            const StudentRun run = run_student(level, student);
            const TraceGrade grade = grade_of_text(level, run.trace, {student.algorithm, metric});
            ASSERT_TRUE(grade.match)
                << seed << ' ' << name_of(student.algorithm) << ' ' << name_of(metric) << '\n'
                << to_grid(level.board, level.start).to_symbols() << grade.message << '\n'
                << run.trace.substr(0, 600);
            solved += run.length > 0 ? 1 : 0;
        }
    }
    EXPECT_GT(solved, 500);
}

struct Mutant {
    Bug bug;
    Algorithm algorithm;
    Metric metric;
    std::string_view fault;  // Empty where it depends on the tie-breaks.
    std::string_view cause;
};

std::vector<Mutant> mutants() {
    using enum Algorithm;
    using enum Metric;
    return {
        {Bug::box_into_box, bfs, moves, "illegal-move", "box-into-box"},
        {Bug::box_into_box, astar, pushes, "illegal-move", "box-into-box"},
        {Bug::box_into_wall, bfs, moves, "illegal-move", "box-into-wall"},
        {Bug::direction_missing, bfs, moves, "missed-state", "direction-missing"},
        {Bug::break_at_blocked_step, bfs, moves, "missed-state", "unknown"},
        {Bug::box_stays_on_goal, bfs, moves, "missed-state", "box-stays-on-goal"},
        {Bug::start_unmarked, bfs, moves, "expanded-twice", "start-unmarked"},
        {Bug::visited_too_late, bfs, moves, "expanded-twice", "visited-too-late"},
        {Bug::visited_too_late, ucs, cost, "expanded-twice", "visited-too-late"},
        {Bug::no_visited_set, bfs, moves, "expanded-twice", "no-visited-set"},
        {Bug::key_without_player, bfs, moves, "missed-state", "key-without-player"},
        {Bug::key_without_player, bfs, pushes, "missed-state", "key-without-player"},
        {Bug::key_without_player, dfs, moves, "missed-state", "key-without-player"},
        {Bug::key_without_boxes, bfs, moves, "missed-state", "key-without-boxes"},
        {Bug::key_with_box_order, bfs, moves, "expanded-twice", "key-with-box-order"},
        {Bug::key_with_exact_player, bfs, pushes, "expanded-twice", "key-with-exact-player"},
        {Bug::key_without_weights, ucs, cost, "missed-state", "key-without-weights"},
        {Bug::key_of_sums, bfs, moves, "missed-state", "unknown"},
        {Bug::stack_for_queue, bfs, moves, "out-of-order", "stack-for-queue"},
        {Bug::stack_for_queue, bfs, pushes, "out-of-order", "stack-for-queue"},
        {Bug::queue_for_stack, dfs, moves, "out-of-order", "queue-for-stack"},
        {Bug::weights_ignored, ucs, cost, "out-of-order", "weights-ignored"},
        {Bug::h_ignored, astar, moves, "out-of-order", "h-ignored"},
        {Bug::g_ignored, astar, moves, "out-of-order", "g-ignored"},
        {Bug::first_path_kept, ucs, cost, "", "first-path-kept"},
        {Bug::first_path_kept, astar, cost, "", "first-path-kept"},
        {Bug::goal_test_too_early, astar, cost, "missed-state", "goal-test-too-early"},
        {Bug::goal_test_too_early, ucs, cost, "missed-state", "goal-test-too-early"},
        {Bug::goal_test_of_one_box, bfs, moves, "missed-state", "unknown"},
        {Bug::corner_on_goal, bfs, moves, "missed-state", "corner-on-goal"},
        {Bug::corner_on_goal, astar, pushes, "missed-state", "corner-on-goal"},
        {Bug::corner_on_goal, dfs, moves, "missed-state", "corner-on-goal"},
        {Bug::two_walls, bfs, moves, "missed-state", "two-walls-as-corner"},
        {Bug::two_walls, greedy, moves, "missed-state", "two-walls-as-corner"},
        {Bug::two_walls_even_on_goal, bfs, moves, "missed-state", "two-walls-as-corner"},
        {Bug::wall_as_dead, bfs, moves, "missed-state", "wall-as-dead"},
        {Bug::frozen_on_goals, bfs, moves, "missed-state", "frozen-on-goals"},
        {Bug::neighbours_frozen, bfs, moves, "missed-state", "neighbours-as-frozen"},
        {Bug::box_as_wall, bfs, moves, "missed-state", "box-as-wall"},
        {Bug::h_doubled, astar, moves, "overestimate", "overestimate"},
        {Bug::h_doubled, astar, pushes, "overestimate", "overestimate"},
        {Bug::h_pairs_in_order, astar, moves, "overestimate", "overestimate"},
        {Bug::h_walks_to_every_box, astar, moves, "overestimate", "overestimate"},
    };
}

// The names that the traps give to the mutant's faults, each "fault cause".
std::vector<std::string> diagnoses_of(const Student& student, const std::string& enough = "") {
    static const Collection traps = read_file(source_path("levels/traps.sok"));
    std::vector<std::string> found;
    for (const Entry& trap : traps.entries) {
        const Level level(trap.grid);
        const std::string trace = run_student(level, student).trace;
        const TraceReview review = review_trace(trace, level, {student.algorithm, student.metric});
        if (const TraceGrade& grade = review.grade; grade.fault) {
            found.push_back(std::string(name_of(*grade.fault)) + " " + grade.likely_cause);
            if (!enough.empty() && found.back().ends_with(enough)) {
                break;
            }
        }
    }
    return found;
}

TEST(Traps, ShowAndNameEveryMutantInEveryStyle) {
    for (const Mutant& mutant : mutants()) {
        for (std::uint32_t style = 0; style < 4; ++style) {
            // Boards show neither the order of boxes nor the last move.
            const Student student{.algorithm = mutant.algorithm,
                                  .metric = mutant.metric,
                                  .bug = mutant.bug,
                                  .seed = style,
                                  .prints_boards = style == 3 && mutant.metric != Metric::cost &&
                                                   mutant.bug != Bug::key_with_box_order &&
                                                   mutant.bug != Bug::box_as_wall,
                                  .prints_goal = style == 2,
                                  .most_lines = 1500};
            const std::string expected =
                std::string(mutant.fault) + " " + std::string(mutant.cause);
            EXPECT_THAT(diagnoses_of(student, expected),
                        testing::Contains(testing::EndsWith(expected)))
                << name_of(mutant.algorithm) << ", style " << style;
        }
    }
}

TEST(Traps, SeldomNameTheWrongCause) {
    int right = 0;
    std::vector<std::string> wrong;
    for (const Mutant& mutant : mutants()) {
        for (const std::string& found : diagnoses_of({.algorithm = mutant.algorithm,
                                                      .metric = mutant.metric,
                                                      .bug = mutant.bug,
                                                      .most_lines = 1500})) {
            if (found.ends_with(mutant.cause)) {
                ++right;
            } else if (!found.ends_with("unknown")) {
                wrong.push_back(std::string(mutant.cause) + " as " + found);
            }
        }
    }
    EXPECT_THAT(wrong, testing::SizeIs(testing::Lt(right / 30)));
}

TEST(Traps, CanAllBeWon) {
    for (const Entry& trap : read_file(source_path("levels/traps.sok")).entries) {
        EXPECT_EQ(solve(Level(trap.grid), {}).status, Status::solved) << trap.title;
    }
}

TEST(Traps, PassEveryRightSearch) {
    std::mt19937 random(3);
    for (const Entry& trap : read_file(source_path("levels/traps.sok")).entries) {
        const Level level(trap.grid);
        for (const Metric metric : {Metric::moves, Metric::pushes, Metric::cost}) {
            StateGraph truth = distances_in(level, metric);
            for (int style = 0; style < 8; ++style) {
                const TraceGrade grade =
                    grade_of_student(level, right_student(random, metric, truth));
                EXPECT_TRUE(grade.match) << trap.title << ": " << grade.message;
            }
        }
    }
}

TEST(TraceGrade, PassesOurOwnSearchesAndPlaysThemBack) {
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        const Level level = with_weights(random_level(seed, 5, 3), seed);
        const SearchOptions options = random_options(seed);
        Search search(level, options, {.expansions = 400});
        search.advance();
        const auto review =
            std::make_shared<const TraceReview>(review_trace(trace_of(search), level, options));
        ASSERT_TRUE(review->grade.match) << seed << review->trouble << review->grade.message;

        Search played = replay_of(review, level, options);
        played.advance();
        ASSERT_EQ(played.now(), search.now()) << seed;
        ASSERT_EQ(played.solution().has_value(), search.solution().has_value()) << seed;
        for (; search.now() > 0; search.seek(search.now() - 1)) {
            played.seek(search.now());
            const StateId ours = *search.last_expanded();
            ASSERT_EQ(played.position(*played.last_expanded()).boxes, search.position(ours).boxes)
                << seed;
            ASSERT_EQ(played.g(*played.last_expanded()), search.g(ours)) << seed;
        }
    }
}

TEST(TraceReplay, OfEveryMutantCanBeReadAtEveryMoment) {
    const Level level(read_file(source_path("levels/traps.sok")).entries.back().grid);
    for (const Mutant& mutant : mutants()) {
        const SearchOptions options{mutant.algorithm, mutant.metric};
        const std::string text = run_student(level, {.algorithm = mutant.algorithm,
                                                     .metric = mutant.metric,
                                                     .bug = mutant.bug,
                                                     .most_lines = 200})
                                     .trace;
        const auto review = std::make_shared<const TraceReview>(review_trace(text, level, options));
        Search played = replay_of(review, level, options);
        while (played.status() == Status::running) {
            ASSERT_FALSE(played.frontier(1).empty());
            played.advance(1);
            ASSERT_EQ(played.explain(played.now()).state, played.last_expanded());
        }
        EXPECT_NE(played.status(), Status::unsolvable);
        EXPECT_GE(played.now() + 1, review->grade.states) << mutant.cause;
    }
}

TEST(TraceGrade, CatchesEveryAStarThatLosesTheOptimumByNotReopening) {
    int caught = 0;
    for (std::uint32_t seed = 0; seed < 150; ++seed) {
        const Level level = random_level(seed, 5, 2);
        StateGraph truth = distances_in(level, Metric::moves);
        // Exact after a best first move, and 0 elsewhere: admissible, but not consistent.
        const auto h = [&](const Position& position) {
            const bool is_first = std::ranges::any_of(all_directions, [&](Direction step) {
                return replay(level, Route{step}).end == position;
            });
            const int distance = truth.distance(position).value_or(0);
            return is_first && distance + 1 == truth.distance(level.start) ? distance : 0;
        };
        const StudentRun run =
            run_student(level, {.algorithm = Algorithm::astar, .bug = Bug::no_reopening, .h = h});
        if (run.length > truth.distance(level.start)) {
            EXPECT_TRUE(grade_of_text(level, run.trace, {Algorithm::astar}).fault) << seed;
            ++caught;
        }
    }
    EXPECT_GT(caught, 0);
}

Level corridor() {
    return Level(Grid::from_symbols("######\n# @$.#\n#    #\n######"));
}

TEST(TraceText, IsReadAsStudentsPrintIt) {
    for (const std::string_view text :
         {"-\nd\nl\nR\n", "-\r\nD\r\nL\r\nR", "\nd\nl\nr\n", "[]\n['d']\n['l']\n['R']\n",
          "Searching\n-\n-----\nd\nl\nDone in 2 ms\n", "- h=1\nd g=1, h=1.0\nl  h = 1\n",
          "######\n# @$.#\n#    #\n######\n-\nd\n",
          ("  ######\n  # @$.#\n  #    #\n  ######\n\n=====\n"
           "  ######\n  #  $.#\n  # @  #\n  ######\n\nR\n")}) {
        const TraceGrade grade = grade_of_text(corridor(), text);
        EXPECT_TRUE(grade.match) << text << grade.message;
    }
    EXPECT_EQ(read_trace("a\n-\n\nb c\nd\n", corridor(), Metric::moves).skipped, 2U);
    EXPECT_THROW(read_trace("Up\nDown\n", corridor(), Metric::moves), TraceError);
    EXPECT_THROW(read_trace("#####\n#@$.#\n#####\n", corridor(), Metric::moves), TraceError);
}

TEST(TraceText, IsToldFromLevelsAndFromASolution) {
    const std::string start = "######\n# @$.#\n#    #\n######\n\n";
    for (const std::string& text : {std::string("-\nd\n"), std::string("\nd\nl\n"),
                                    start + "######\n#@ $.#\n#    #\n######\n"}) {
        EXPECT_TRUE(looks_like_trace(text, corridor())) << text;
    }
    for (const std::string& text : {start, start + start, start + "R\n", std::string("ddllR\n"),
                                    start + "######\n#  $.#\n#   @#\n######\n"}) {
        EXPECT_FALSE(looks_like_trace(text, corridor())) << text;
    }
}

TEST(TraceGrade, GivesTheEarliestFaultWithItsLineAndPath) {
    const Level level(Grid::from_symbols("######\n#@ $.#\n#    #\n######"));
    const auto fault_of = [&](std::string_view text, Algorithm algorithm = Algorithm::bfs) {
        const TraceGrade grade = grade_of_text(level, text, {algorithm});
        return grade.fault ? std::string(name_of(*grade.fault)) + " " + std::to_string(grade.line) +
                                 " " + grade.path
                           : "none";
    };
    EXPECT_EQ(fault_of("note\n-\nd\nu\nrl\n"), "illegal-move 4 u");
    EXPECT_EQ(fault_of("-\nd\nr\nrl\nu\n"), "expanded-twice 4 rl");
    EXPECT_EQ(fault_of("-\nd\ndr\nr\n"), "out-of-order 3 dr");
    EXPECT_EQ(fault_of("-\nd\nr\n"), "none");
    EXPECT_EQ(fault_of("-\nd\n"), "missed-state 2 r");
    EXPECT_EQ(fault_of("-\nd\n...\n"), "none");
    EXPECT_EQ(fault_of("- h=2\nr h=2\n", Algorithm::astar), "overestimate 2 r");
    EXPECT_EQ(fault_of("- h=9\nr h=8\n", Algorithm::greedy), "none");
    EXPECT_THAT(grade_of_text(level, "-\nd\n").message, HasSubstr("can be won from there: R."));
}

}  // namespace
}  // namespace sokoscope::test
