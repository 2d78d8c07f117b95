#include <gmock/gmock.h>

#include <functional>
#include <map>
#include <random>

#include "classroom/trace/grader.h"
#include "classroom/trace/review.h"
#include "classroom/trace/write_trace.h"
#include "classroom/traps.h"
#include "formats/read.h"
#include "graph/state_graph.h"
#include "search/cases.h"
#include "solver/solve.h"
#include "support/examples.h"
#include "support/random_level.h"
#include "support/scratch_folder.h"
#include "support/student_search.h"

namespace sokoscope::test {
namespace {

using testing::HasSubstr;

using testing::ElementsAre;

LevelGrade grade_of_text(const Level& level, std::string_view text,
                         const Assignment& assignment = {}) {
    return Grader({level}, assignment).grade(0, text).levels[0];
}

const std::vector<Level>& trap_levels() {
    static const std::vector<Level> levels = [] {
        std::vector<Level> read;
        for (const Entry& trap : read_file(source_path("levels/traps.sok")).entries) {
            read.emplace_back(trap.grid);
        }
        return read;
    }();
    return levels;
}

ProgramGrade grade_on_traps(const Student& student) {
    static std::map<std::pair<Algorithm, Metric>, Grader> graders;
    std::vector<HandedTrace> traces;
    for (const Level& level : trap_levels()) {
        traces.push_back(
            {traces.size(), [text = run_student(level, student).trace] { return text; }});
    }
    return graders
        .try_emplace({student.algorithm, student.metric}, trap_levels(),
                     Assignment{student.algorithm, student.metric})
        .first->second.grade(traces);
}

std::string words_of_grade(const LevelGrade& grade) {
    return grade.message + (grade.faults.empty() ? "" : grade.faults[0].message);
}

StateGraph distances_in(const Level& level, Metric metric) {
    return explore({level, metric}, RuleSet::all(), {1'000'000});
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

constexpr std::array student_algorithms{Algorithm::bfs, Algorithm::dfs, Algorithm::ucs,
                                        Algorithm::greedy, Algorithm::astar};

// Any order, any tie-break, any share of the doomed states, and any admissible h, consistent or
// not.
Student right_student(std::mt19937& random, Metric metric, StateGraph& truth) {
    const auto one_in = [&](unsigned count) { return random() % count == 0; };
    Student student{.algorithm = student_algorithms[random() % student_algorithms.size()],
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
        for (int style = 0; style < 5; ++style) {
            const Student student = right_student(random, metric, truth);
            const StudentRun run = run_student(level, student);
            const LevelGrade grade = grade_of_text(level, run.trace, {student.algorithm, metric});
            const bool lacks_evidence = run.trace.ends_with("...\n") || !student.prints_h ||
                                        grade.doubt == "Only the solution is printed";
            ASSERT_LE(grade.verdict, lacks_evidence ? Verdict::cannot_judge : Verdict::right)
                << seed << ' ' << name_of(student.algorithm) << ' ' << name_of(metric) << '\n'
                << to_grid(level.board, level.start).to_symbols() << words_of_grade(grade) << '\n'
                << run.trace.substr(0, 600);
            solved += run.length > 0 ? 1 : 0;
        }
    }
    EXPECT_GT(solved, 250);
}

struct Buggy {
    Bug bug;
    Algorithm algorithm;
    Metric metric;
    std::string_view cause;
};

std::vector<Buggy> mutants() {
    using enum Algorithm;
    using enum Metric;
    return {
        {Bug::box_into_box, bfs, moves, "box-into-box"},
        {Bug::box_into_box, astar, pushes, "box-into-box"},
        {Bug::box_into_wall, bfs, moves, "box-into-wall"},
        {Bug::direction_missing, bfs, moves, "direction-missing"},
        {Bug::break_at_blocked_step, bfs, moves, "stops-at-blocked-move"},
        {Bug::box_stays_on_goal, bfs, moves, "box-stays-on-goal"},
        {Bug::start_unmarked, bfs, moves, "start-unmarked"},
        {Bug::visited_too_late, bfs, moves, "visited-too-late"},
        {Bug::visited_too_late, ucs, cost, "visited-too-late"},
        {Bug::no_visited_set, bfs, moves, "no-visited-set"},
        {Bug::key_without_player, bfs, moves, "key-without-player"},
        {Bug::key_without_player, bfs, pushes, "key-without-player"},
        {Bug::key_without_player, dfs, moves, "key-without-player"},
        {Bug::key_without_boxes, bfs, moves, "key-without-boxes"},
        {Bug::key_with_box_order, bfs, moves, "key-with-box-order"},
        {Bug::key_with_exact_player, bfs, pushes, "key-with-exact-player"},
        {Bug::key_without_weights, ucs, cost, "key-without-weights"},
        {Bug::key_of_sums, bfs, moves, "key-collides"},
        {Bug::stack_for_queue, bfs, moves, "stack-for-queue"},
        {Bug::stack_for_queue, bfs, pushes, "stack-for-queue"},
        {Bug::queue_for_stack, dfs, moves, "queue-for-stack"},
        {Bug::weights_ignored, ucs, cost, "weights-ignored"},
        {Bug::h_ignored, astar, moves, "h-ignored"},
        {Bug::g_ignored, astar, moves, "g-ignored"},
        {Bug::first_path_kept, ucs, cost, "first-path-kept"},
        {Bug::first_path_kept, astar, cost, "first-path-kept"},
        {Bug::goal_test_too_early, astar, cost, "goal-test-too-early"},
        {Bug::goal_test_too_early, ucs, cost, "goal-test-too-early"},
        {Bug::goal_test_of_one_box, bfs, moves, "goal-of-one-box"},
        {Bug::corner_on_goal, bfs, moves, "corner-on-goal"},
        {Bug::corner_on_goal, astar, pushes, "corner-on-goal"},
        {Bug::corner_on_goal, dfs, moves, "corner-on-goal"},
        {Bug::two_walls, bfs, moves, "two-walls-as-corner"},
        {Bug::two_walls, greedy, moves, "two-walls-as-corner"},
        {Bug::two_walls_even_on_goal, bfs, moves, "two-walls-as-corner"},
        {Bug::wall_as_dead, bfs, moves, "wall-as-dead"},
        {Bug::frozen_on_goals, bfs, moves, "frozen-on-goals"},
        {Bug::neighbours_frozen, bfs, moves, "neighbours-as-frozen"},
        {Bug::box_as_wall, bfs, moves, "box-as-wall"},
        {Bug::h_doubled, astar, moves, "h-scaled"},
        {Bug::h_doubled, astar, pushes, "h-scaled"},
        {Bug::h_pairs_in_order, astar, moves, "h-pairs-in-order"},
        {Bug::h_walks_to_every_box, astar, moves, "h-counts-walks"},
    };
}

// These programs share no code with the mutations that explain them.
TEST(Traps, CatchAndNameEveryBug) {
    std::uint32_t programs = 0;
    for (const Buggy& mutant : mutants()) {
        // Boards do not show the order of the boxes.
        const std::uint32_t style = programs++ % 4;
        const bool prints_boards =
            style == 3 && mutant.metric != Metric::cost && mutant.bug != Bug::key_with_box_order;
        const ProgramGrade grade = grade_on_traps({.algorithm = mutant.algorithm,
                                                   .metric = mutant.metric,
                                                   .bug = mutant.bug,
                                                   .seed = style,
                                                   .prints_boards = prints_boards,
                                                   .prints_goal = style == 2,
                                                   .most_lines = 3000});
        EXPECT_THAT(grade.causes, ElementsAre(mutant.cause))
            << title_of(Assignment{mutant.algorithm, mutant.metric}) << ", style " << style << ": "
            << grade.words_for_causes();
    }
}

TEST(Traps, HaveVariantsThatDifferBySeedAndStillCatch) {
    const std::vector<Grid> traps{to_grid(trap_levels()[1].board, trap_levels()[1].start),
                                  to_grid(trap_levels()[0].board, trap_levels()[0].start)};
    const std::vector<Grid> variants = trap_variants(traps, 1);
    EXPECT_NE(variants, traps);
    EXPECT_NE(variants, trap_variants(traps, 2));
    EXPECT_TRUE(std::ranges::any_of(variants, [](const Grid& grid) {
        return grade_of_text(Level(grid),
                             run_student(Level(grid), {.bug = Bug::corner_on_goal}).trace)
                   .verdict == Verdict::wrong;
    }));
}

TEST(Traps, CanAllBeWon) {
    for (const Entry& trap : read_file(source_path("levels/traps.sok")).entries) {
        EXPECT_EQ(solve(Level(trap.grid), {}).status, Status::solved) << trap.title;
    }
}

TEST(Traps, PassEveryRightSearch) {
    std::uint32_t programs = 0;
    for (const Algorithm algorithm : student_algorithms) {
        for (const Metric metric : {Metric::moves, Metric::pushes, Metric::cost}) {
            const std::uint32_t style = programs++ % 4;
            const ProgramGrade grade = grade_on_traps({.algorithm = algorithm,
                                                       .metric = metric,
                                                       .seed = style,
                                                       .marks_on_taking = style == 1,
                                                       .prints_goal = style == 2,
                                                       .most_lines = 1'000'000});
            for (const LevelGrade& level : grade.levels) {
                EXPECT_EQ(level.verdict, Verdict::right)
                    << title_of(Assignment{algorithm, metric}) << ", level " << level.level + 1
                    << ": " << words_of_grade(level);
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
        ASSERT_FALSE(review->grade.fault) << seed << review->grade.message;
        if (options.algorithm == Algorithm::bidirectional || traits_of(options.algorithm).deepens) {
            continue;  // Only a part of these is played.
        }
        ASSERT_TRUE(review->grade.match || !is_verdict(search.status()) ||
                    review->grade.message.starts_with("The trace holds nothing but"))
            << seed << review->trouble << review->grade.message;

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
    const Level& level = trap_levels()[12];
    for (const Buggy& mutant : mutants()) {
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
        EXPECT_GE(played.now() + 1, review->grade.fault.value_or(ProvedFault{}).states)
            << mutant.cause;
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
            EXPECT_TRUE(grade_of_text(level, run.trace, {Algorithm::astar}).first()) << seed;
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
          "Searching\n-\n-----\nd\nl\nDone in 2 ms\n",
          "Expanding: \nExpanding: d\nExpanding: l\nSolution: R\n",
          "pop 1: []\npop 2: [<Move.DOWN: 1>]\n", "-\nDown\nLeft\n",
          "(1, 2) [(1, 3)]\n(2, 2) [(1, 3)]\n1\n", "0: box 4 2, me 3 2\n1: box 4 2, me 3 3\n",
          "- h=1\nd g=1, h=1.0\nl  h = 1\n", "######\n# @$.#\n#    #\n######\n-\nd\n",
          ("  ######\n  # @$.#\n  #    #\n  ######\n\n=====\n"
           "  ######\n  #  $.#\n  # @  #\n  ######\n\nR\n")}) {
        const LevelGrade grade = grade_of_text(corridor(), text);
        EXPECT_EQ(grade.verdict, Verdict::right) << text << words_of_grade(grade);
    }
    EXPECT_EQ(read_trace("a\n-\n\nb c\nd\n", corridor(), Metric::moves).skipped, 2U);
    EXPECT_THROW(read_trace("Hello\nthere\n", corridor(), Metric::moves), TraceError);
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

TEST(TraceGrade, GivesEveryKindOfFaultWithItsLineAndPath) {
    const Level level(Grid::from_symbols("######\n#@ $.#\n#    #\n######"));
    const auto faults_of = [&](std::string_view text, const Assignment& assignment = {}) {
        const LevelGrade grade = grade_of_text(level, text, assignment);
        std::string words(name_of(grade.verdict));
        for (const ProvedFault& fault : grade.faults) {
            words += ", " + std::string(name_of(fault.kind)) + " " + std::to_string(fault.line) +
                     " " + fault.path;
        }
        return words;
    };
    EXPECT_EQ(faults_of("note\n-\nd\nu\nrl\n"), "wrong, illegal-move 4 u, expanded-twice 5 rl");
    EXPECT_EQ(faults_of("-\nd\nr\nrl\n"), "wasteful, expanded-twice 4 rl");
    EXPECT_EQ(faults_of("-\nd\ndr\nr\n"), "wrong, out-of-order 3 dr");
    EXPECT_EQ(faults_of("-\nd\nr\n"), "right");
    EXPECT_EQ(faults_of("-\nd\n"), "cannot-judge");
    EXPECT_EQ(faults_of("-\nd\nNo solution\n"), "wrong, missed-state 2 r");
    EXPECT_EQ(faults_of("-\nd\nr\n...\n"), "cannot-judge");
    EXPECT_EQ(faults_of("- h=2\nr h=2\n", {Algorithm::astar}), "wrong, overestimate 2 r");
    EXPECT_EQ(faults_of("- h=9\nd h=7\nr h=8\n", {Algorithm::greedy}), "right");
    EXPECT_EQ(faults_of("- h=0\nd h=0\nr h=0\n",
                        {.algorithm = Algorithm::astar, .heuristic = HeuristicKind::manhattan}),
              "wasteful, other-h 1 ");
    EXPECT_EQ(faults_of("-\ns\nd\n", {.keys = "wsad"}), "right");
}

TEST(TraceGrade, JudgesTheRecordedPrograms) {
    const auto judged = [](const std::string& name, const Assignment& assignment = {}) {
        const std::string path = source_path("tests/data/marking/" + name).string();
        const Level level = name.starts_with("trap")
                                ? trap_levels()[name[4] - '1']
                                : Level(read_file(path + ".xsb").entries[0].grid);
        const ProgramGrade grade = Grader({level}, assignment).grade(0, contents_of(path + ".txt"));
        std::string words(name_of(grade.verdict()));
        for (const std::string& cause : grade.causes) {
            words += " " + cause;
        }
        for (const std::string& cause : grade.rivals) {
            words += " ?" + cause;
        }
        return words;
    };
    using enum Algorithm;
    EXPECT_EQ(judged("stub", {astar}), "cannot-judge");
    for (const Algorithm algorithm : {astar, greedy, dfs, bfs}) {
        EXPECT_EQ(judged("trap1-path-only", {algorithm}), "cannot-judge");
    }
    EXPECT_EQ(judged("bfs-as-astar", {astar}), "cannot-judge");
    EXPECT_EQ(judged("bfs-as-astar", {greedy}), "cannot-judge");
    EXPECT_EQ(judged("word-lists"), "right");
    EXPECT_EQ(judged("trap2-then-solution"), "right");
    EXPECT_EQ(judged("iterative-deepening", assignment_of({ids})), "right");
    EXPECT_EQ(judged("iterative-deepening"), "cannot-judge");
    EXPECT_EQ(judged("push-costs-2", {.algorithm = ucs, .costs = {1, 2}}), "right");
    EXPECT_EQ(judged("push-costs-2", {ucs}), "cannot-judge");
    EXPECT_EQ(judged("nearest-free-goal", {astar}), "wrong h-nearest-free-goal");
    EXPECT_EQ(judged("block-forgets-goals"), "wrong frozen-on-goals");
    EXPECT_EQ(judged("movable-neighbour"), "wrong box-as-wall");
    EXPECT_EQ(judged("first-path-kept", {astar}), "wrong first-path-kept");
    EXPECT_EQ(judged("f-for-g", {astar}), "wrong f-for-g");
    EXPECT_EQ(judged("reversed-heap", {astar}), "wrong reversed-heap");
    EXPECT_EQ(judged("reader-loses-goals"), "wrong reader-loses-goals");
    EXPECT_EQ(judged("trap6-box-stays-on-goal"), "wrong box-stays-on-goal");
    EXPECT_EQ(judged("two-slips"), "wasteful start-unmarked key-with-box-order");
    EXPECT_EQ(judged("slip-hides-fault"), "wrong frozen-on-goals start-unmarked");
}

TEST(TraceGrade, TellsATraceOfAnotherLevel) {
    Grader grader(trap_levels(), {});
    const LevelGrade grade = grader.grade(0, run_student(trap_levels()[2], {}).trace).levels[0];
    EXPECT_EQ(grade.verdict, Verdict::cannot_judge);
    EXPECT_THAT(grade.message, HasSubstr("a right trace of level 3"));
}

// Depth-first searches with a growing limit. With `marks_visited`, a state comes once in a round.
std::string deepening_trace(const Level& level, Heuristic& h, bool marks_visited) {
    std::string text;
    for (int limit = 0;; ++limit) {
        std::vector<Position> visited;
        const std::function<bool(const Position&, const std::string&)> visit =
            [&](const Position& position, const std::string& path) {
                if (std::ssize(path) + h.value_of(position) > limit ||
                    std::ranges::count(visited, position) > 0) {
                    return false;
                }
                text += (path.empty() ? "-" : path) + " h=" + std::to_string(h.value_of(position)) +
                        "\n";
                visited.push_back(position);
                const bool is_won =
                    is_solved(level.board, position) ||
                    std::ranges::any_of(all_directions, [&](Direction direction) {
                        Position next = position;
                        return take_step(level.board, next, direction) != Step::blocked &&
                               visit(next, path + letter_of(direction));
                    });
                visited.resize(visited.size() - (marks_visited ? 0 : 1));
                return is_won;
            };
        if (visit(level.start, "")) {
            return text;
        }
    }
}

TEST(TraceGrade, PassesOurOwnDeepeningAndNeverAccusesTwoWaves) {
    for (const Level& level : {trap_levels()[1], trap_levels()[7], trap_levels()[11]}) {
        for (const Metric metric : {Metric::moves, Metric::pushes, Metric::cost}) {
            for (const Algorithm algorithm :
                 {Algorithm::ids, Algorithm::idastar, Algorithm::bidirectional}) {
                Search search(level, {algorithm, metric});
                search.advance();
                const LevelGrade grade =
                    grade_of_text(level, trace_of(search), assignment_of({algorithm, metric}));
                EXPECT_EQ(grade.verdict, algorithm == Algorithm::bidirectional
                                             ? Verdict::cannot_judge
                                             : Verdict::right)
                    << words_of_grade(grade);
                EXPECT_LE(grade_of_text(level, trace_of(search), {.metric = metric}).verdict,
                          Verdict::cannot_judge)
                    << name_of(algorithm);
            }
        }
    }
}

TEST(TraceGrade, KnowsIterativeDeepening) {
    const Level& level = trap_levels()[1];
    for (const HeuristicKind kind : {HeuristicKind::none, HeuristicKind::manhattan}) {
        Grader grader({level},
                      {.algorithm = kind == HeuristicKind::none ? Algorithm::ucs : Algorithm::astar,
                       .deepens = true});
        const auto h = make_heuristic(kind, level);
        EXPECT_EQ(grader.grade(0, deepening_trace(level, *h, false)).verdict(), Verdict::right);
        EXPECT_THAT(grader.grade(0, deepening_trace(level, *h, true)).causes,
                    ElementsAre("visited-in-deepening"));
    }
}

}  // namespace
}  // namespace sokoscope::test
