#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/lessons/lesson.h"
#include "model/play/game.h"

namespace sokoscope {

// The learner's work on one step's question. A command that does not suit the question, or comes
// after it is settled, does nothing. It refers to the step.
class Answer {
public:
    enum class Outcome : std::uint8_t { open, right, wrong, shown };

    explicit Answer(const LessonStep& step);

    // The question, if it is of this kind.
    template <typename Task>
    const Task* task() const {
        return step_->question ? std::get_if<Task>(&step_->question->task) : nullptr;
    }

    Outcome outcome() const { return outcome_; }
    bool is_open() const { return outcome_ == Outcome::open; }

    // What is said about the last try, or about the answer.
    const std::string& feedback() const { return feedback_; }
    const std::optional<Evidence>& evidence() const { return evidence_; }

    void choose(std::size_t choice);
    std::optional<std::size_t> chosen() const { return chosen_; }

    void guess(std::uint64_t number);
    void write(std::string_view text);

    void toggle(Cell cell);
    void check_cells();
    const std::vector<Cell>& marked() const { return marked_; }
    std::optional<Cell> wrongly_marked() const { return wrongly_marked_; }

    void move(Direction direction);
    void undo();
    void restart();
    // The learner's game, or one that shows the answer: then redo holds the rest of it.
    const std::optional<Game>& game() const { return game_; }
    bool is_demonstrating() const { return !is_open() && game_ && game_->can_redo(); }
    void demonstrate_next_move();

    void notice_expansions(std::uint64_t expansions);

    void give_up();

private:
    template <typename Task>
    const Task* open_task() const {
        return is_open() ? task<Task>() : nullptr;
    }

    void settle(Outcome outcome);
    void correct(const Corrections& corrections, const std::string& tried,
                 std::string_view verdict);
    void demonstrate(const Route& route);
    void judge_game();
    void judge_win(const PlayQuestion& play);

    const LessonStep* step_;
    Outcome outcome_ = Outcome::open;
    std::string feedback_;
    std::optional<Evidence> evidence_;
    std::optional<std::size_t> chosen_;
    std::vector<Cell> marked_;  // Sorted.
    std::optional<Cell> wrongly_marked_;
    std::optional<Game> game_;
};

}  // namespace sokoscope
