#include "model/lessons/lessons.h"

#include <gmock/gmock.h>

#include "formats/error.h"
#include "model/lessons/read_lesson.h"

namespace sokoscope::test {
namespace {

using testing::HasSubstr;
using Outcome = Answer::Outcome;

void let_lesson_settle(Lessons& lessons) {
    Notices notices;
    do {
        lessons.update({.seconds = 0.1}, notices);
    } while (lessons.is_moving());
}

void expect_moment_of(const LessonScene& scene, const Watch& watch) {
    if (scene.views.solver) {
        EXPECT_EQ(watch.solver()->view(), scene.views.solver)
            << "the solver never came to this view";
    } else {
        EXPECT_EQ(watch.search().counters().expanded, scene.after);
    }
}

// Through the same commands as a learner.
void answer_rightly(Lessons& lessons) {
    Answer& answer = lessons.answer();
    if (const auto* choice = answer.task<ChoiceQuestion>()) {
        answer.choose(choice->right);
    } else if (const auto* number = answer.task<NumberQuestion>()) {
        answer.guess(number->answer);
    } else if (const auto* text = answer.task<TextQuestion>()) {
        answer.write(text->answers.front());
    } else if (const auto* cells = answer.task<CellsQuestion>()) {
        for (const Cell cell : cells->answer) {
            answer.toggle(cell);
        }
        answer.check_cells();
    } else if (const auto* play = answer.task<PlayQuestion>()) {
        for (const Direction direction : play->example) {
            answer.move(direction);
        }
    } else {
        lessons.watch().set_running(true);
    }
}

TEST(Lessons, EveryLessonCanBePlayedToItsEnd) {
    Lessons lessons;
    EXPECT_GE(lessons.list().size(), 10U);
    for (bool more = true; more; lessons.next()) {
        SCOPED_TRACE(lessons.lesson().title + ", step " + std::to_string(lessons.step_index() + 1));
        let_lesson_settle(lessons);
        expect_moment_of(lessons.step().scene, lessons.watch());
        if (lessons.step().question) {
            EXPECT_TRUE(lessons.answer().is_open());
            answer_rightly(lessons);
            let_lesson_settle(lessons);
            EXPECT_EQ(lessons.answer().outcome(), Outcome::right);
            expect_moment_of(lessons.step().answered_scene, lessons.watch());
            EXPECT_NE(lessons.step().explanation, "");
        }
        more = lessons.has_next();
    }
    EXPECT_EQ(lessons.progress().finished.size(), lessons.list().size());
}

// The first step stands on line 2.
Lesson lesson_with_steps(const std::string& steps) {
    return read_lesson(R"({"format": "sokoscope-lesson", "version": 1, "title": "T", "steps": [)"
                       "\n" +
                           steps + "]}",
                       "t.json");
}

Lesson lesson_asking(const std::string& level, const std::string& ask) {
    return lesson_with_steps(R"({"level": ")" + level + R"(", "say": "", "ask": {"prompt": "", )" +
                             ask + "}}");
}

std::string fault_of_steps(const std::string& steps) {
    try {
        lesson_with_steps(steps);
    } catch (const FormatError& error) {
        return error.what();
    }
    return "no fault";
}

void play_in_lesson(Answer& answer, std::string_view lurd) {
    for (const Direction direction : route_of(lurd)) {
        answer.move(direction);
    }
}

TEST(LessonFile, NumbersComeFromTheEngine) {
    const Lesson lesson = lesson_with_steps(R"({"level": "Seven boxes", "after": 4027, "say":
        "{floor} {corners} {squares} {visited} {pruned.corners} {moves} {pushes metric=pushes} {visited / frontier} {layer.0 after=0}"})");
    EXPECT_EQ(lesson.steps[0].text, "30 6 7 5,006 387 34 12 5.1 1");
}

TEST(LessonFile, LevelAndSearchCarryOverButMovesDoNot) {
    const Lesson lesson =
        lesson_with_steps(R"({"level": ["@$  ."], "moves": "2r", "search": {"metric": "pushes"},
        "say": "{pushes}"}, {"say": "{pushes}", "search": {"prune": "none"}})");
    EXPECT_EQ(lesson.steps[0].text, "1");
    EXPECT_EQ(lesson.steps[1].text, "3");
    EXPECT_EQ(lesson.steps[1].scene.search, (SearchOptions{.metric = Metric::pushes, .rules = {}}));
}

TEST(LessonFile, AViewOfTheSolverStandsAlone) {
    const std::string step = R"({"level": "One room", "say": "", "show": ["plan")";
    EXPECT_THAT(fault_of_steps(step + R"(, "code"]})"), HasSubstr("must be the only view"));
    EXPECT_THAT(fault_of_steps(step + R"(], "ask": {"kind": "run", "to": 1, "prompt": ""}})"),
                HasSubstr("is not one of choice, number, text"));
}

TEST(LessonFile, AFaultIsNamedWithItsPlace) {
    const std::string opening = R"({"level": "One room", "say": "")";
    const std::vector<std::pair<std::string, std::string>> faults{
        {"", "t.json:1: steps: a lesson needs at least one step"},
        {opening + ",\n\n}", "t.json:4: the JSON is broken"},
        {opening + ",\n\"say\": \"\"}", "t.json:3: steps[0].say: this key is given twice"},
        {opening + "},\n{}", "t.json:3: steps[1]: \"say\" is missing"},
        {opening + ",\n\"shwo\": []}", "t.json:3: steps[0].shwo: unknown key"},
        {opening + ", \"show\": [\"tree\",\n\"cue\"]}",
         "t.json:3: steps[0].show[1]: \"cue\" is not one of"},
        {opening + R"(, "after": -1})", "steps[0].after: after is a number of expansions or end"},
        {opening + R"(, "moves": "ru"})", "steps[0].moves: move 2 is blocked"},
        {opening + R"(, "search": {"prune": "corner"}})",
         "steps[0].search.prune: prune is none, all"},
        {opening + R"(, "then": {}})", "steps[0].then: only a step with"},
        {opening + R"(, "ask": {"kind": "lose", "by": "freeze", "prompt": ""}})",
         "steps[0].ask: BFS meets no push"},
        {opening + R"(, "after": "end", "ask": {"kind": "next_state", "prompt": ""}})",
         "the search has ended"},
        {R"({"level": "Nowhere", "say": ""})", "steps[0].level: no built-in level"},
        {R"({"level": ["$ ."], "say": ""})", "steps[0].level: the level has no player"},
        {R"({"level": ["@$.", "x"], "say": ""})", "steps[0].level[1]: "},
        {R"({"level": "One room", "say": "{vizited}"})", "steps[0].say: \"vizited\" is not a fact"},
        {R"({"level": "One room", "say": "{visited / pruned}"})", "divides by zero"},
        {R"({"level": "No room to turn", "say": "{moves}"})", "there is no solution"},
        {R"({"level": "One room", "say": "{visited - 2}"})", "is not between 0 and"},
        {R"({"level": "One room", "say": "a { b"})", "write it twice"},
        {opening + R"(, "ask": {"kind": "choice", "prompt": "", "among": ["a", "b"]}})",
         "steps[0].ask.among: expected 2 to 9 choices, and \"right\": true in exactly one"},
        {opening + R"(, "ask": {"kind": "text", "prompt": "", "answer": " "}})", "cannot be empty"},
        {opening + R"(, "ask": {"kind": "number", "prompt": "", "answer": 9,
            "mistakes": [{"answer": "floor", "say": ""}]}})",
         "steps[0].ask.mistakes[0]: 9 is a right answer"},
        {std::string(100, '['), "t.json:2: the nesting is past the limit of 64 deep"},
    };
    for (const auto& [steps, message] : faults) {
        EXPECT_THAT(fault_of_steps(steps), HasSubstr(message));
    }
    EXPECT_THROW(read_lesson(R"({"format": "sokoscope-lesson", "version": 2})", "t.json"),
                 FormatError);
}

TEST(LessonAnswer, AWrongChoiceIsFinalAndExplained) {
    const Lesson lesson = lesson_asking("No room to turn", R"("kind": "lost")");
    Answer answer(lesson.steps[0]);
    answer.choose(1);
    answer.choose(0);
    EXPECT_EQ(answer.outcome(), Outcome::wrong);
    EXPECT_NE(answer.feedback(), "");
}

TEST(LessonAnswer, AGuessMayBeOutByItsFactor) {
    const Lesson lesson =
        lesson_asking("Seven boxes", R"("kind": "number", "answer": "floor", "factor": 2)");
    Answer answer(lesson.steps[0]);
    answer.guess(14);
    EXPECT_THAT(answer.feedback(), HasSubstr("too few"));
    answer.guess(61);
    EXPECT_THAT(answer.feedback(), HasSubstr("too many"));
    answer.guess(60);
    EXPECT_EQ(answer.outcome(), Outcome::right);
}

TEST(LessonFile, TextKeepsItsLineBreaksAndDoubledBraces) {
    const Lesson lesson = lesson_with_steps(
        R"({"level": "One room", "say": "seen = {{start}}\r\n{{{floor - 1}}} {floor + 2} }\u001b"})");
    EXPECT_EQ(lesson.steps[0].text, "seen = {start}\n{8} 11 }\xEF\xBF\xBD");
}

TEST(LessonAnswer, ALikelyMistakeIsExplainedAndAHintReplacesTooMany) {
    const Lesson lesson = lesson_asking("One room", R"("kind": "number", "answer": 8,
        "hint": "Count.", "mistakes": [{"answer": "floor", "say": "Not all {floor}."}])");
    Answer answer(lesson.steps[0]);
    answer.guess(9);
    EXPECT_EQ(answer.feedback(), "9 is not it. Not all 9.");
    answer.guess(20);
    EXPECT_EQ(answer.feedback(), "20 is not it. Count.");
    answer.guess(8);
    EXPECT_EQ(answer.outcome(), Outcome::right);
}

TEST(Lessons, EveryExactNumberHasAHint) {
    Lessons lessons;
    for (bool more = true; more; lessons.next()) {
        more = lessons.has_next();
        if (const auto* number = lessons.answer().task<NumberQuestion>()) {
            EXPECT_TRUE(number->factor > 1 || !number->corrections.hint.empty())
                << lessons.step().text;
        }
    }
}

TEST(LessonAnswer, TypedWordsMayDifferInCaseAndSpacing) {
    const Lesson lesson = lesson_asking("One room", R"("kind": "text",
        "answer": ["a queue", "FIFO"], "mistakes": [{"answer": "Stack", "say": "That is DFS."}])");
    Answer answer(lesson.steps[0]);
    answer.write("stack");
    EXPECT_EQ(answer.feedback(), "\"stack\" is not it. That is DFS.");
    answer.write("  A   Queue ");
    EXPECT_EQ(answer.outcome(), Outcome::right);
}

TEST(LessonFile, AMultipleChoiceHasOneRightAnswerAndReasons) {
    const Lesson lesson = lesson_asking("One room", R"("kind": "choice", "among": [
        "None", {"say": "{boxes}", "right": true, "why": "Look."}, {"say": "2", "why": "No."}])");
    const auto& question = std::get<ChoiceQuestion>(lesson.steps[0].question->task);
    EXPECT_EQ(question.choices[question.right].label, "1");
    EXPECT_EQ(question.choices[2].reason, "No.");
    EXPECT_EQ(lesson.steps[0].question->reason, "Look.");
}

TEST(LessonAnswer, NoGuessIsNearEnoughThatRepeatsANumberOfTheQuestion) {
    Lessons lessons;
    int baselines = 0;
    for (bool more = true; more; lessons.next()) {
        more = lessons.has_next();
        if (const auto* number = lessons.answer().task<NumberQuestion>()) {
            for (const std::uint64_t baseline : number->baselines) {
                lessons.answer().guess(baseline);
                EXPECT_TRUE(lessons.answer().is_open()) << lessons.step().text;
                ++baselines;
            }
        }
    }
    EXPECT_GE(baselines, 8);
}

TEST(LessonFile, BesideAFinishedSearchAnotherIsTakenAtItsOwnEnd) {
    const Lesson lesson = lesson_with_steps(R"({"level": "Roundhouse", "after": "end",
        "search": {"algorithm": "astar", "metric": "pushes"},
        "say": "{expanded algorithm=bfs} {expanded} {expanded algorithm=bfs / expanded}"})");
    EXPECT_EQ(lesson.steps[0].text, "2,118 1,023 2.1");
}

TEST(LessonFile, TheNextStateIsNoMatterOfNumbersOrOfTieBreaks) {
    for (const std::string algorithm : {"bfs", "dfs"}) {
        const Lesson lesson = lesson_with_steps(R"({"level": "Ripples", "after": 6, "say": "",
            "ask": {"kind": "next_state", "prompt": ""}, "search": {"prune": "none", "algorithm": ")" +
                                                algorithm + "\"}}");
        const auto& question = std::get<ChoiceQuestion>(lesson.steps[0].question->task);
        const std::string depth = question.choices[question.right].label.substr(3);
        for (const auto& choice : question.choices) {
            EXPECT_THAT(choice.label, testing::MatchesRegex(".: depth .+"));
            EXPECT_EQ(choice.label.ends_with(depth), &choice == &question.choices[question.right]);
        }
    }
}

TEST(LessonAnswer, AWrongCellIsRefutedAndMissingOnesAreCounted) {
    const Lesson lesson =
        lesson_asking("Along the wall", R"("kind": "cells", "of": "squares", "given": "corners")");
    const Board& board = lesson.steps[0].scene.level.board;
    Answer answer(lesson.steps[0]);
    answer.toggle(board.cell_at(3, 1));
    answer.check_cells();
    EXPECT_THAT(answer.feedback(), HasSubstr("6 cells are missing"));
    answer.toggle(board.cell_at(3, 2));
    answer.check_cells();
    EXPECT_EQ(answer.wrongly_marked(), board.cell_at(3, 2));
    EXPECT_THAT(answer.feedback(), HasSubstr("reaches a goal in 2 pushes"));
    EXPECT_TRUE(answer.is_open());
}

TEST(LessonAnswer, ALongerSolutionOrAnotherRulesDeadlockDoesNotCount) {
    const Lesson shortest =
        lesson_asking("Long way, short way", R"("kind": "solve", "fewest": "pushes")");
    Answer solving(shortest.steps[0]);
    play_in_lesson(solving, "rRRdrruLLL");
    EXPECT_TRUE(solving.is_open());
    EXPECT_THAT(solving.feedback(), HasSubstr("fewer pushes"));

    const Lesson frozen =
        lesson_asking("Shoulder to shoulder", R"("kind": "lose", "by": "freeze")");
    Answer losing(frozen.steps[0]);
    play_in_lesson(losing, "luurD");
    EXPECT_TRUE(losing.is_open());
    EXPECT_THAT(losing.feedback(), HasSubstr("another rule"));
}

TEST(Lessons, AClickerRunsTheSearchAndUndoesAReveal) {
    Lessons lessons;
    lessons.open(1);  // It opens with a search to run.
    let_lesson_settle(lessons);
    lessons.click_forward();
    EXPECT_TRUE(lessons.watch().running());
    EXPECT_TRUE(lessons.answer().is_open());
    let_lesson_settle(lessons);
    lessons.click_forward();
    lessons.click_forward();
    let_lesson_settle(lessons);
    EXPECT_EQ(lessons.answer().outcome(), Outcome::shown);

    lessons.click_back();
    EXPECT_EQ(lessons.step_index(), 1);
    EXPECT_TRUE(lessons.answer().is_open());
    lessons.click_back();
    EXPECT_EQ(lessons.step_index(), 0);
    EXPECT_FALSE(lessons.answer().is_open());
}

TEST(Lessons, GivingUpPlaysTheAnswer) {
    Lessons lessons;
    lessons.answer().move(Direction::down);
    lessons.answer().give_up();
    let_lesson_settle(lessons);
    EXPECT_EQ(lessons.answer().outcome(), Outcome::shown);
    EXPECT_TRUE(lessons.answer().game()->is_won());
}

}  // namespace
}  // namespace sokoscope::test
