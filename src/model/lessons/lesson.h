#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "classroom/trace/review.h"
#include "core/level.h"
#include "model/solver/solver_view.h"
#include "search/options.h"

namespace sokoscope {

// A lesson that is ready to give. All its numbers and answers have been worked out.

// What stands on or beside the board.
struct LessonViews {
    bool dead = false;
    bool region = false;
    bool expansion = false;
    bool queue = false;
    bool tree = false;
    bool counters = false;
    bool growth = false;
    bool layers = false;
    bool duplicates = false;           // Under the counters.
    bool map = false;                  // In the board's place, with the board beside it.
    bool heuristic = false;            // In place of the board.
    bool fault = false;                // Of the trace.
    bool code = false;                 // The pseudocode of the search.
    std::optional<SolverView> solver;  // The strong solver takes the place of the search.
};

struct LessonScene {
    Level level;  // Its start is where the step's moves lead.
    std::string level_title;
    SearchOptions search;
    std::uint64_t after = 0;  // Expansions.
    LessonViews views;
    // A student's trace, which plays in place of the search; null if there is none.
    std::shared_ptr<const TraceReview> review;
    std::string trace;
};

struct ChoiceQuestion {
    struct Choice {
        std::string label;
        std::optional<Position> position;
        std::string reason;  // Said to a learner who picks this one.
    };

    std::vector<Choice> choices;
    std::size_t right = 0;
    std::optional<Position> position;  // What the board shows until the answer is given.
    std::optional<Direction> arrow;    // The step that the question is about.
    std::optional<Evidence> evidence;  // Drawn once the answer is given.
    Route proof;                       // Played once the answer is given.
};

// What is said about a wrong answer that the learner has typed.
struct Corrections {
    // Likely wrong answers, each with the words that explain the mistake behind it.
    std::map<std::string, std::string> mistakes;
    std::string hint;  // For any other wrong answer.
};

struct NumberQuestion {
    std::uint64_t answer = 0;
    std::uint64_t factor = 1;  // A guess may be this many times too large or too small.
    // The numbers in the question's own text. A guess that is nearer to one of them is wrong.
    std::vector<std::uint64_t> baselines;
    Corrections corrections;
};

struct TextQuestion {
    std::vector<std::string> answers;  // Any of them is right. Never empty.
    Corrections corrections;
};

// The form in which typed answers are compared: in lower case, with single spaces between words.
std::string comparable_answer(std::string_view typed);

struct CellsQuestion {
    enum class Subject : std::uint8_t { corners, squares, region };

    Subject subject = Subject::corners;
    std::vector<Cell> answer;  // Sorted, without the given ones.
    std::vector<Cell> given;
};

// Play until the level is solved or, if there is a rule, until that rule proves it lost.
struct PlayQuestion {
    std::optional<Rule> rule;
    std::optional<Metric> fewest;
    Route example;
};

// Step or run the search until it has made this many expansions.
struct RunQuestion {
    std::uint64_t expansions = 0;
};

struct LessonQuestion {
    std::string prompt;
    std::variant<ChoiceQuestion, NumberQuestion, TextQuestion, CellsQuestion, PlayQuestion,
                 RunQuestion>
        task;
    std::string reason;  // Why the answer is right, as the program has worked it out.
};

struct LessonStep {
    LessonScene scene;
    std::string text;
    bool text_has_facts = false;  // Then the answer is to be read against it.
    std::optional<LessonQuestion> question;
    LessonScene answered_scene;
    std::string explanation;  // The author's, shown with the answered scene.
};

struct Lesson {
    std::string title;
    std::string json;               // Its file without the spaces, for a link to carry.
    std::vector<LessonStep> steps;  // Never empty.
};

}  // namespace sokoscope
