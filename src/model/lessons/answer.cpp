#include "model/lessons/answer.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/replay.h"
#include "core/words.h"
#include "deadlock/detector.h"
#include "deadlock/squares.h"
#include "text/printable.h"
#include "text/strings.h"

namespace sokoscope {
namespace {

std::string why_cell_is_no_answer(const Level& level, CellsQuestion::Subject subject, Cell cell) {
    if (subject == CellsQuestion::Subject::region) {
        return "The player cannot stand on the crossed cell without pushing a box.";
    }
    if (level.board.is_goal(cell)) {
        return "The crossed cell is a goal: a box may stay there for ever.";
    }
    if (subject == CellsQuestion::Subject::corners) {
        return "The crossed cell has no walls on two adjacent sides.";
    }
    for (const Pull& pull : pulls_from_goals(level.board)) {
        if (pull.to == cell) {
            return fmt::format("From the crossed cell a box reaches a goal in {}.",
                               counted(pull.distance, "push", "pushes"));
        }
    }
    return "The crossed cell is not dead.";
}

bool is_near_enough(std::uint64_t guess, const NumberQuestion& question) {
    const auto factor_from = [&](std::uint64_t other) {
        const auto [low, high] = std::minmax(guess, other);
        return static_cast<double>(high) / static_cast<double>(low);
    };
    const double miss = factor_from(question.answer);
    return guess == question.answer ||
           (miss <= static_cast<double>(question.factor) &&
            std::ranges::none_of(question.baselines, [&](std::uint64_t baseline) {
                return baseline != question.answer && factor_from(baseline) <= miss;
            }));
}

std::string words_for_game_length(const Game& game) {
    return "Solved in " + moves_and_pushes(game.moves(), game.pushes().size()) + ".";
}

}  // namespace

std::string comparable_answer(std::string_view typed) {
    const std::string plain = lower_case(as_typed(typed));
    return fmt::format("{}", fmt::join(words_of(plain, " \t\n"), " "));
}

Answer::Answer(const LessonStep& step) : step_(&step) {
    if (!step.question) {
        outcome_ = Outcome::shown;
    } else if (task<PlayQuestion>() != nullptr) {
        game_.emplace(step.scene.level);
    }
}

void Answer::choose(std::size_t choice) {
    if (const auto* question = open_task<ChoiceQuestion>();
        question != nullptr && choice < question->choices.size()) {
        chosen_ = choice;
        settle(choice == question->right ? Outcome::right : Outcome::wrong);
    }
}

void Answer::guess(std::uint64_t number) {
    const auto* question = open_task<NumberQuestion>();
    if (question == nullptr) {
        return;
    }
    if (!is_near_enough(number, *question)) {
        // Saying "too many" of an exact count would let the learner bisect instead of counting.
        const bool tells_side = question->factor > 1 || question->corrections.hint.empty();
        const char* verdict = !tells_side                 ? "not it"
                              : number > question->answer ? "too many"
                                                          : "too few";
        correct(question->corrections, std::to_string(number),
                fmt::format("{} is {}.", with_commas(number), verdict));
        return;
    }
    settle(Outcome::right);
    if (number != question->answer) {
        feedback_ = fmt::format("{} is near enough. {}", with_commas(number), feedback_);
    }
}

void Answer::write(std::string_view text) {
    const auto* question = open_task<TextQuestion>();
    if (question == nullptr) {
        return;
    }
    const std::string tried = comparable_answer(text);
    if (std::ranges::find(question->answers, tried, comparable_answer) != question->answers.end()) {
        settle(Outcome::right);
    } else {
        correct(question->corrections, tried, fmt::format("\"{}\" is not it.", printable(text)));
    }
}

void Answer::correct(const Corrections& corrections, const std::string& tried,
                     std::string_view verdict) {
    const auto mistake = corrections.mistakes.find(tried);
    feedback_ = fmt::format("{} {}", verdict,
                            mistake != corrections.mistakes.end() ? mistake->second
                            : corrections.hint.empty()            ? "Try again."
                                                                  : corrections.hint);
}

void Answer::toggle(Cell cell) {
    const auto* question = open_task<CellsQuestion>();
    if (question == nullptr || !step_->scene.level.board.is_floor(cell) ||
        std::ranges::binary_search(question->given, cell)) {
        return;
    }
    if (std::erase(marked_, cell) == 0) {
        marked_.insert(std::ranges::lower_bound(marked_, cell), cell);
    }
    wrongly_marked_.reset();
    feedback_.clear();
}

void Answer::check_cells() {
    const auto* question = open_task<CellsQuestion>();
    if (question == nullptr) {
        return;
    }
    const auto wrong = std::ranges::find_if(
        marked_, [&](Cell cell) { return !std::ranges::binary_search(question->answer, cell); });
    if (wrong != marked_.end()) {
        wrongly_marked_ = *wrong;
        feedback_ = why_cell_is_no_answer(step_->scene.level, question->subject, *wrong);
    } else if (const std::size_t missing = question->answer.size() - marked_.size(); missing > 0) {
        feedback_ = fmt::format("Nothing is wrong so far, but {} missing.",
                                counted(missing, "cell is", "cells are"));
    } else {
        settle(Outcome::right);
    }
}

void Answer::move(Direction direction) {
    if (open_task<PlayQuestion>() != nullptr && game_->play(Route{direction})) {
        judge_game();
    }
}

void Answer::undo() {
    if (open_task<PlayQuestion>() != nullptr && game_->can_undo()) {
        game_->undo();
        judge_game();
    }
}

void Answer::restart() {
    if (open_task<PlayQuestion>() != nullptr) {
        game_->restart();
        judge_game();
    }
}

void Answer::demonstrate_next_move() {
    if (!is_demonstrating()) {
        return;
    }
    game_->redo();
    if (!game_->can_redo() && task<PlayQuestion>() != nullptr) {
        evidence_ = find_deadlock(game_->level().board, game_->position());
        feedback_ = evidence_ ? evidence_->sentence : words_for_game_length(*game_);
    }
}

void Answer::notice_expansions(std::uint64_t expansions) {
    if (const auto* question = open_task<RunQuestion>();
        question != nullptr && expansions >= question->expansions) {
        settle(Outcome::right);
    }
}

void Answer::give_up() {
    if (!is_open()) {
        return;
    }
    settle(Outcome::shown);
    if (const auto* question = task<PlayQuestion>()) {
        demonstrate(question->example);
    }
}

void Answer::settle(Outcome outcome) {
    outcome_ = outcome;
    feedback_ = step_->question->reason;
    wrongly_marked_.reset();
    if (const auto* cells = task<CellsQuestion>()) {
        marked_ = cells->answer;
    } else if (const auto* choice = task<ChoiceQuestion>()) {
        evidence_ = choice->evidence;
        if (!choice->proof.empty()) {
            demonstrate(choice->proof);
        }
    }
}

void Answer::demonstrate(const Route& route) {
    evidence_.reset();
    game_.emplace(step_->scene.level);
    game_->lay_ahead(route);
}

void Answer::judge_game() {
    const PlayQuestion& play = *task<PlayQuestion>();
    evidence_ = find_deadlock(game_->level().board, game_->position());
    feedback_.clear();
    if (game_->is_won()) {
        judge_win(play);
    } else if (evidence_ && evidence_->rule == play.rule) {
        settle(Outcome::right);
        feedback_ = evidence_->sentence;
    } else if (evidence_) {
        feedback_ = evidence_->sentence + (play.rule ? " But another rule catches that, so undo it."
                                                     : " Undo that push.");
    }
}

void Answer::judge_win(const PlayQuestion& play) {
    const Replay best = replay(game_->level(), play.example);
    const bool by_moves = play.fewest == Metric::moves;
    const std::size_t fewest = by_moves ? best.moves : best.pushes;
    feedback_ = words_for_game_length(*game_);
    if (play.rule) {
        feedback_ += " But this time the task is to lose: restart.";
    } else if (play.fewest && (by_moves ? game_->moves() : game_->pushes().size()) > fewest) {
        feedback_ += fmt::format(" It can be done with fewer {}: restart.", name_of(*play.fewest));
    } else {
        outcome_ = Outcome::right;
    }
}

}  // namespace sokoscope
