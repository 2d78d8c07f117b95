#include "model/play/game.h"

#include <algorithm>
#include <utility>

namespace sokoscope {

Game::Game(Level level) : level_(std::move(level)), position_(level_.start) {}

Game::Game(Level level, const GameHistory& history) : Game(std::move(level)) {
    for (const std::string& attempt : history.attempts) {
        begin_attempt();
        attempts_[attempt_].helped = attempt.starts_with(GameHistory::help_mark);
        bool undo_stop = true;
        for (const char letter : attempt) {
            const auto direction = direction_of(letter);
            if (direction && !step(*direction, undo_stop)) {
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

bool Game::is_won() const {
    return !pushes_.empty() && is_solved(level_.board, position_);
}

bool Game::play(std::span<const Direction> route) {
    const std::size_t before = moves_;
    for (const Direction direction : route) {
        if (!step(direction, moves_ == before)) {
            break;
        }
    }
    return moves_ > before;
}

void Game::lay_ahead(std::span<const Direction> route) {
    const std::size_t here = moves_;
    forget_future();
    for (const Direction direction : route) {
        if (!step(direction, true)) {
            break;
        }
    }
    seek(here);
}

void Game::visit(std::span<const Direction> route, bool helped) {
    const auto begins_with_it = [&](const Attempt& attempt) {
        return (helped || !attempt.helped) &&
               std::ranges::equal(route, std::string_view(attempt.lurd).substr(0, route.size()), {},
                                  {}, direction_of);
    };
    seek(0);
    if (!begins_with_it(attempts_[attempt_])) {
        const auto known = std::ranges::find_if(attempts_, begins_with_it);
        if (known != attempts_.end()) {
            attempt_ = known - attempts_.begin();
        } else {
            begin_attempt();
            attempts_[attempt_].helped = helped;
            lay_ahead(route);
        }
    }
    seek(route.size());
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

// After all the others. The last of them is used again if it has no moves.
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

bool Game::step(Direction direction, bool undo_stop) {
    // Only a push can win, which spares the test on most moves.
    if (moves_ > 0 && is_push_letter(played().back()) && is_won()) {
        return false;
    }
    // Repeating the move that redo would make keeps the rest of the future.
    if (moves_ == line().size() || direction_of(line()[moves_]) != direction) {
        const Step kind = take_step(level_.board, position_, direction);
        if (kind == Step::blocked) {
            return false;
        }
        const char letter = letter_of(direction, kind == Step::push);
        take_back(level_.board, position_, letter);
        forget_future();
        attempts_[attempt_].lurd += letter;
        attempts_[attempt_].undo_stops.push_back(undo_stop);
    }
    attempts_[attempt_].undo_stops[moves_] = undo_stop;
    step_forward();
    return true;
}

// Only this attempt's future goes. Later attempts may be another window's, or imported, so they
// move behind this one, where Undo still leads to them.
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
    const Direction direction = *direction_of(line()[moves_++]);
    if (take_step(level_.board, position_, direction) == Step::push) {
        pushes_.push_back({position_.player, direction});
    }
}

void Game::step_back() {
    const char letter = line()[--moves_];
    take_back(level_.board, position_, letter);
    if (is_push_letter(letter)) {
        pushes_.pop_back();
    }
}

}  // namespace sokoscope
