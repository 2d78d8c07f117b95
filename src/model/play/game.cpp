#include "model/play/game.h"

#include <algorithm>
#include <utility>

#include "core/backward.h"

namespace sokoscope {

std::string letters_of(std::span<const Direction> route) {
    std::string lurd;
    for (const Direction direction : route) {
        lurd += letter_of(direction);
    }
    return lurd;
}

Game::Game(Level level, const GameHistory& history, Way way)
    : level_(std::move(level)), way_(way), position_(start()) {
    for (const std::string& attempt : history.attempts) {
        begin_attempt();
        attempts_[attempt_].helped = attempt.starts_with(GameHistory::help_mark);
        bool undo_stop = true;
        for (const char letter : attempt) {
            const auto direction = direction_of(letter);
            if (direction && !step(letter, undo_stop)) {
                break;
            }
            undo_stop = !direction;
        }
    }
    seek(0);
    attempt_ = std::min(history.attempt, attempts_.size() - 1);
    seek(history.moves);
}

GameHistory Game::history() const {
    GameHistory history{{}, attempt_, moves_};
    for (const Attempt& attempt : attempts_) {
        std::string& text =
            history.attempts.emplace_back(attempt.helped ? GameHistory::help_mark : "");
        for (std::size_t move = 0; move < attempt.lurd.size(); ++move) {
            if (move > 0 && attempt.undo_stops[move]) {
                text += ' ';
            }
            text += attempt.lurd[move];
        }
    }
    return history;
}

Position Game::start() const {
    return is_backward() ? backward_start(level_) : level_.start;
}

void Game::make_step(Position& position, char letter) const {
    if (is_backward()) {
        step_backward(level_.board, position, letter);
    } else {
        take_step(level_.board, position, *direction_of(letter));
    }
}

void Game::unmake_step(Position& position, char letter) const {
    (is_backward() ? take_back_backward : take_back)(level_.board, position, letter);
}

bool Game::is_won() const {
    return !is_backward() && !pushes_.empty() && is_solved(level_.board, position_);
}

bool Game::play(std::string_view lurd) {
    const std::size_t before = moves_;
    for (const char letter : lurd) {
        if (!step(letter, moves_ == before)) {
            break;
        }
    }
    return moves_ > before;
}

void Game::lay_ahead(std::string_view lurd) {
    const std::size_t here = moves_;
    forget_future();
    for (const char letter : lurd) {
        if (!step(letter, true)) {
            break;
        }
    }
    seek(here);
}

void Game::visit(std::string_view lurd, bool helped) {
    const auto is_same_step = [&](char one, char other) {
        return is_backward() ? one == other : direction_of(one) == direction_of(other);
    };
    const auto begins_with_it = [&](const Attempt& attempt) {
        return (helped || !attempt.helped) &&
               std::ranges::equal(lurd, std::string_view(attempt.lurd).substr(0, lurd.size()),
                                  is_same_step);
    };
    seek(0);
    if (!begins_with_it(attempts_[attempt_])) {
        const auto known = std::ranges::find_if(attempts_, begins_with_it);
        if (known != attempts_.end()) {
            attempt_ = known - attempts_.begin();
        } else {
            begin_attempt();
            attempts_[attempt_].helped = helped;
            lay_ahead(lurd);
        }
    }
    seek(lurd.size());
}

void Game::undo() {
    if (moves_ > 0) {
        do {
            step_back();
        } while (!attempts_[attempt_].undo_stops[moves_]);
    } else if (attempt_ > 0) {
        --attempt_;
        seek(line().size());
    }
}

void Game::redo() {
    if (moves_ < line().size()) {
        do {
            step_forward();
        } while (moves_ < line().size() && !attempts_[attempt_].undo_stops[moves_]);
    } else if (can_redo()) {
        seek(0);
        ++attempt_;
    }
}

void Game::restart() {
    if (!can_restart()) {
        return;
    }
    if (moves_ > 0) {
        forget_future();
    }
    begin_attempt();
}

// The new attempt comes after all the others. It replaces the last one if that has no moves.
void Game::begin_attempt() {
    seek(0);
    if (attempts_.back().lurd.empty()) {
        attempts_.pop_back();
    }
    attempt_ = attempts_.size();
    attempts_.emplace_back();
}

void Game::seek(std::size_t moves) {
    while (moves_ > moves) {
        step_back();
    }
    while (moves_ < std::min(moves, line().size())) {
        step_forward();
    }
}

void Game::go_back_before_push(std::size_t push) {
    while (pushes_.size() >= push) {
        step_back();
    }
}

// In a forward game, the position decides whether a step is a push.
std::optional<char> Game::legal_letter(char wished) {
    if (is_backward()) {
        return can_step_backward(level_.board, position_, wished, pushes_.empty())
                   ? std::optional(wished)
                   : std::nullopt;
    }
    // Only a push can win, so most moves do not need the test.
    if (moves_ > 0 && is_push_letter(played().back()) && is_won()) {
        return std::nullopt;
    }
    const Step kind = take_step(level_.board, position_, *direction_of(wished));
    if (kind == Step::blocked) {
        return std::nullopt;
    }
    const char letter = letter_of(*direction_of(wished), kind == Step::push);
    take_back(level_.board, position_, letter);
    return letter;
}

bool Game::step(char wished, bool undo_stop) {
    const std::optional<char> letter = legal_letter(wished);
    if (!letter) {
        return false;
    }
    // If this is the move that redo would make, the moves after it stay.
    if (moves_ == line().size() || line()[moves_] != *letter) {
        forget_future();
        attempts_[attempt_].lurd += *letter;
        attempts_[attempt_].undo_stops.push_back(undo_stop);
    }
    attempts_[attempt_].undo_stops[moves_] = undo_stop;
    step_forward();
    return true;
}

// This drops only the moves that redo would make in this attempt. Later attempts may come from
// another window or an import. So they are moved in front of this one, where undo still leads to
// them.
void Game::forget_future() {
    if (attempt_ + 1 < attempts_.size() && attempts_.back().lurd.empty()) {
        attempts_.pop_back();
    }
    const auto present = attempts_.begin() + static_cast<std::ptrdiff_t>(attempt_);
    std::rotate(present, present + 1, attempts_.end());
    attempt_ = attempts_.size() - 1;
    attempts_[attempt_].lurd.resize(moves_);
    attempts_[attempt_].undo_stops.resize(moves_);
}

void Game::step_forward() {
    const char letter = line()[moves_++];
    if (is_push_letter(letter)) {
        const Direction direction = *direction_of(letter);
        const Direction to_box = is_backward() ? opposite(direction) : direction;
        pushes_.push_back({level_.board.neighbour(position_.player, to_box), direction});
    }
    make_step(position_, letter);
}

void Game::step_back() {
    const char letter = line()[--moves_];
    unmake_step(position_, letter);
    if (is_push_letter(letter)) {
        pushes_.pop_back();
    }
}

}  // namespace sokoscope
