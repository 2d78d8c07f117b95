#include "model/lessons/read_question.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/walk.h"
#include "core/words.h"
#include "deadlock/corners.h"
#include "deadlock/detector.h"
#include "deadlock/squares.h"
#include "model/lessons/facts.h"

namespace sokoscope {
namespace {

// The numbers by which the search chooses its next state.
std::string lesson_state_label(const Record& search, StateId state) {
    if (!uses_heuristic(search.options().algorithm)) {
        return search.options().algorithm == Algorithm::ucs
                   ? fmt::format("g {}, depth {}", search.g(state), search.depth(state))
                   : fmt::format("depth {}", search.depth(state));
    }
    const int h = search.h(state).value_or(infinite_h);
    return fmt::format("g {}, h {}", search.g(state), h != infinite_h ? std::to_string(h) : "none");
}

// Lists the next state first, and then states with other labels. Between states with the same label
// only a tie-break decides, which would not be a fair question.
std::vector<StateId> states_to_offer(const Record& search) {
    constexpr std::size_t most_offered = 4;
    std::vector<StateId> offered;
    std::set<std::string> labels;
    for (const StateId state : search.frontier(200)) {
        if (offered.size() < most_offered &&
            labels.insert(lesson_state_label(search, state)).second) {
            offered.push_back(state);
        }
    }
    return offered;
}

std::string reason_for_fate(const Successor& successor) {
    switch (successor.fate) {
        case Fate::blocked:
            return successor.box ? "The box has no room to move." : "A wall is in the way.";
        case Fate::stored:
            return fmt::format("No earlier state is like it, so it is stored as state {}.",
                               with_commas(*successor.state));
        case Fate::duplicate:
            return fmt::format("It leads to state {}, which is stored already.",
                               with_commas(*successor.state));
        case Fate::pruned: return successor.evidence->sentence;
        case Fate::cut_off: return "It is over the bound of this round.";
        case Fate::not_generated: break;
    }
    throw std::invalid_argument("the search finds the goal before it tries that step");
}

class QuestionReader {
public:
    QuestionReader(const LessonJson& ask, const LessonScene& scene, SceneSearches& searches,
                   std::uint64_t& after)
        : ask_(ask), scene_(scene), searches_(searches), after_(after) {}

    LessonQuestion next_state() {
        ask_.allow_only({"kind", "prompt"});
        const Record& search = unfinished_search();
        std::vector<StateId> offered = states_to_offer(search);
        const bool all_alike = offered.size() < 2;
        if (all_alike) {
            offered = search.frontier(4);
        }
        if (offered.size() < 2) {
            ask_.fail("the frontier holds no two states to tell apart");
        }
        const StateId next = offered.front();
        // By place on the board, so that the order gives nothing away.
        std::ranges::stable_sort(offered, std::greater{},
                                 [&](StateId state) { return search.position(state).player; });
        ChoiceQuestion task;
        for (const StateId state : offered) {
            const std::string name =
                all_alike ? "State " + with_commas(state)
                          : std::string(1, static_cast<char>('A' + task.choices.size()));
            task.choices.push_back(
                {name + ": " + lesson_state_label(search, state), search.position(state)});
        }
        task.right = std::ranges::find(offered, next) - offered.begin();
        after_ = scene_.after + 1;
        return {.task = std::move(task),
                .reason = fmt::format("It {}.", traits_of(scene_.search.algorithm).why_next)};
    }

    LessonQuestion fate() {
        ask_.allow_only({"kind", "prompt", "direction"});
        const Direction direction =
            all_directions[ask_.at("direction").one_of({"up", "down", "left", "right"})];
        if (scene_.search.metric == Metric::pushes) {
            ask_.fail("this kind of question needs a search by moves");
        }
        unfinished_search();
        after_ = scene_.after + 1;
        const Explanation expansion = searches_.search(scene_, after_).explain(after_);
        const Successor& successor =
            *std::ranges::find(expansion.successors, direction, &Successor::direction);
        // In the order of Fate.
        ChoiceQuestion task{
            .choices = {{"It is blocked"}, {"A new state"}, {"A state seen before"}},
            .right = static_cast<std::size_t>(successor.fate),
            .position = expansion.position,
            .arrow = direction};
        if (!scene_.search.rules.empty()) {
            task.choices.push_back({"It is pruned"});
        }
        return {.task = task, .reason = reason_for_fate(successor)};
    }

    LessonQuestion lost() {
        ask_.allow_only({"kind", "prompt"});
        ChoiceQuestion task{.choices = {{"It is lost"}, {"It can be won"}},
                            .position = scene_.level.start,
                            .evidence = find_deadlock(scene_.level.board, scene_.level.start)};
        if (task.evidence) {
            return {.task = task, .reason = task.evidence->sentence};
        }
        const std::optional<Replay> solution = searches_.decide(scene_, Metric::pushes).solution();
        if (!solution) {
            return {.task = task, .reason = "Every way to go on has been tried, and none wins."};
        }
        task.right = 1;
        task.proof = route_of(solution->lurd);
        return {.task = task,
                .reason = fmt::format("Here is a win in {}.",
                                      counted(solution->pushes, "push", "pushes"))};
    }

    LessonQuestion number() {
        ask_.allow_only({"kind", "prompt", "answer", "factor", "mistakes", "hint"});
        NumberQuestion task{.answer = number_at(ask_.at("answer"))};
        task.corrections = corrections({std::to_string(task.answer)}, [&](const LessonJson& wrong) {
            return std::to_string(number_at(wrong));
        });
        if (const std::optional<LessonJson> factor = ask_.find("factor")) {
            task.factor = factor->number();
            if (task.factor < 1 || task.factor > 100) {
                factor->fail("expected a factor from 1 to 100");
            }
        }
        return {.task = task, .reason = fmt::format("The answer is {}.", with_commas(task.answer))};
    }

    LessonQuestion text() {
        ask_.allow_only({"kind", "prompt", "answer", "mistakes", "hint"});
        const LessonJson answer = ask_.at("answer");
        TextQuestion task;
        std::vector<std::string> right;
        for (const LessonJson& item : answer.is_list() ? answer.items() : std::vector{answer}) {
            task.answers.push_back(item.spelling());
            right.push_back(comparable_answer(item.spelling()));
        }
        if (right.empty() || std::ranges::count(right, "") > 0) {
            answer.fail("an answer cannot be empty");
        }
        task.corrections = corrections(
            right, [](const LessonJson& wrong) { return comparable_answer(wrong.spelling()); });
        return {.task = task, .reason = fmt::format("The answer is \"{}\".", task.answers[0])};
    }

    LessonQuestion choice() {
        ask_.allow_only({"kind", "prompt", "among"});
        const LessonJson among = ask_.at("among");
        ChoiceQuestion task;
        int right_choices = 0;
        for (const LessonJson& item : among.items()) {
            if (item.is_text()) {
                task.choices.push_back({words_at(item)});
                continue;
            }
            item.allow_only({"say", "right", "why"});
            if (const auto right = item.find("right"); right && right->truth()) {
                task.right = task.choices.size();
                ++right_choices;
            }
            const std::optional<LessonJson> why = item.find("why");
            task.choices.push_back(
                {.label = words_at(item.at("say")), .reason = why ? words_at(*why) : ""});
        }
        if (right_choices != 1 || task.choices.size() < 2 || task.choices.size() > most_choices) {
            among.fail(fmt::format("expected 2 to {} choices, and \"right\": true in exactly one",
                                   most_choices));
        }
        return {.task = task, .reason = task.choices[task.right].reason};
    }

    LessonQuestion cells() {
        ask_.allow_only({"kind", "prompt", "of", "given"});
        CellsQuestion task{subject_of(ask_.at("of"))};
        if (const std::optional<LessonJson> given = ask_.find("given")) {
            task.given = cells_of(subject_of(*given));
        }
        std::ranges::set_difference(cells_of(task.subject), task.given,
                                    std::back_inserter(task.answer));
        if (task.answer.empty()) {
            ask_.fail("there is no such cell to click");
        }
        return {
            .task = task,
            .reason = fmt::format("That makes {}.", counted(task.answer.size(), "cell", "cells"))};
    }

    LessonQuestion solve() {
        ask_.allow_only({"kind", "prompt", "fewest"});
        PlayQuestion task;
        if (const std::optional<LessonJson> fewest = ask_.find("fewest")) {
            task.fewest = static_cast<Metric>(fewest->one_of({"moves", "pushes"}));
        }
        const std::optional<Replay> solution =
            searches_.decide(scene_, task.fewest.value_or(Metric::moves)).solution();
        if (!solution || solution->moves == 0) {
            ask_.fail(solution ? "the level is solved already" : "the level has no solution");
        }
        task.example = route_of(solution->lurd);
        return {.task = task};
    }

    LessonQuestion lose() {
        ask_.allow_only({"kind", "prompt", "by"});
        const Rule rule =
            all_rules[ask_.at("by").one_of({"corners", "squares", "freeze", "matching", "corral"})];
        const Record& search = searches_.first_prune(scene_, rule);
        if (search.counters().pruned_by(rule) > 0) {
            const Explanation expansion = search.explain(search.counters().expanded);
            for (const Successor& successor : expansion.successors) {
                if (successor.evidence && successor.evidence->rule == rule) {
                    PlayQuestion task{.rule = rule, .example = search.route(expansion.state)};
                    task.example.push_back(successor.direction);
                    return {.task = task};
                }
            }
        }
        ask_.fail(fmt::format("BFS meets no push here that {} is the first rule to catch",
                              name_of(rule)));
    }

    LessonQuestion run() {
        ask_.allow_only({"kind", "prompt", "to"});
        refuse_trace();
        const LessonJson to = ask_.at("to");
        LessonScene target = scene_;
        to.blamed_for([&] { change_setting(target, "after", to.spelling()); });
        after_ = searches_.search(target).counters().expanded;
        if (after_ <= scene_.after) {
            to.fail("the search is that far already");
        }
        return {.task = RunQuestion{after_}};
    }

    // A short trace may prove its fault, but not its cause. Then the answer is the first choice
    // that could explain the trace, or else the first that gives such a fault.
    static std::optional<std::size_t> nearest_cause(const LessonJson& among,
                                                    const TraceGrade& grade) {
        std::optional<std::size_t> nearest;
        int best_fit = 0;
        std::size_t index = 0;
        for (const LessonJson& choice : among.items()) {
            const std::string name = choice.at("cause").text();
            const Cause* cause = cause_named(name);
            const int fit = std::ranges::count(grade.rivals, name) > 0              ? 3
                            : cause != nullptr && cause->shows == grade.fault->kind ? 2
                            : name == "unknown"                                     ? 1
                                                                                    : 0;
            nearest = fit > best_fit ? index : nearest;
            best_fit = std::max(best_fit, fit);
            ++index;
        }
        return nearest;
    }

    LessonQuestion cause() {
        ask_.allow_only({"kind", "prompt", "among"});
        if (!scene_.review || !scene_.review->grade.fault) {
            ask_.fail("this kind of question needs a trace with a fault");
        }
        const TraceGrade& grade = scene_.review->grade;
        const LessonJson among = ask_.at("among");
        ChoiceQuestion task;
        std::optional<std::size_t> right;
        for (const LessonJson& choice : among.items()) {
            choice.allow_only({"cause", "say", "why"});
            const std::optional<LessonJson> why = choice.find("why");
            right = choice.at("cause").text() == grade.fault->cause ? task.choices.size() : right;
            task.choices.push_back(
                {.label = choice.at("say").text(), .reason = why ? words_at(*why) : ""});
        }
        right = right ? right : nearest_cause(among, grade);
        if (!right || task.choices.size() > most_choices) {
            among.fail(fmt::format("expected up to {} choices, one with the cause \"{}\"",
                                   most_choices, grade.fault->cause));
        }
        task.right = *right;
        return {.task = task, .reason = fmt::format("Line {} shows it.", grade.fault->line)};
    }

    std::string words_at(const LessonJson& text) const {
        return text.blamed_for([&] { return with_facts(text.lines(), scene_, searches_); });
    }

private:
    static constexpr std::size_t most_choices = 9;  // Each has a digit as its key.

    std::uint64_t number_at(const LessonJson& fact) const {
        return fact.blamed_for([&] { return value_of_fact(fact.spelling(), scene_, searches_); });
    }

    // `read_answer` gives a wrong answer in the same form as the right ones.
    template <typename ReadAnswer>
    Corrections corrections(const std::vector<std::string>& right, ReadAnswer read_answer) const {
        Corrections result;
        if (const std::optional<LessonJson> hint = ask_.find("hint")) {
            result.hint = words_at(*hint);
        }
        const std::optional<LessonJson> mistakes = ask_.find("mistakes");
        for (const LessonJson& mistake : mistakes ? mistakes->items() : std::vector<LessonJson>{}) {
            mistake.allow_only({"answer", "say"});
            const std::string wrong = read_answer(mistake.at("answer"));
            if (std::ranges::count(right, wrong) > 0) {
                mistake.fail(fmt::format("{} is a right answer, so it cannot be a mistake", wrong));
            }
            result.mistakes.emplace(wrong, words_at(mistake.at("say")));
        }
        return result;
    }

    void refuse_trace() const {
        if (scene_.review) {
            ask_.fail("this kind of question is about our search, not a trace");
        }
    }

    const Record& unfinished_search() {
        refuse_trace();
        const Record& search = searches_.search(scene_);
        if (search.status() != Status::running) {
            ask_.fail("the search has ended, so there is no next expansion");
        }
        return search;
    }

    static CellsQuestion::Subject subject_of(const LessonJson& name) {
        return static_cast<CellsQuestion::Subject>(name.one_of({"corners", "squares", "region"}));
    }

    std::vector<Cell> cells_of(CellsQuestion::Subject subject) const {
        const Board& board = scene_.level.board;
        if (subject != CellsQuestion::Subject::region) {
            return subject == CellsQuestion::Subject::corners ? dead_corners(board)
                                                              : dead_squares(board);
        }
        std::vector<Cell> region = player_region(board, scene_.level.start);
        std::ranges::sort(region);
        return region;
    }

    const LessonJson& ask_;
    const LessonScene& scene_;
    SceneSearches& searches_;
    std::uint64_t& after_;
};

}  // namespace

LessonQuestion read_question(const LessonJson& ask, const LessonScene& scene,
                             SceneSearches& searches, std::uint64_t& after) {
    using Reader = QuestionReader;
    constexpr std::array readers{&Reader::next_state, &Reader::fate,  &Reader::lost,
                                 &Reader::number,     &Reader::cells, &Reader::solve,
                                 &Reader::lose,       &Reader::run,   &Reader::cause,
                                 &Reader::choice,     &Reader::text};
    const std::size_t kind =
        ask.at("kind").one_of({"next_state", "fate", "lost", "number", "cells", "solve", "lose",
                               "run", "cause", "choice", "text"});
    Reader reader(ask, scene, searches, after);
    LessonQuestion question = ask.blamed_for([&] { return (reader.*readers[kind])(); });
    question.prompt = reader.words_at(ask.at("prompt"));
    return question;
}

}  // namespace sokoscope
