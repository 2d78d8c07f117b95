// The part of Play that is about the backward game, and about joining it to the forward game.

#include <fmt/format.h>

#include <array>
#include <utility>

#include "core/backward.h"
#include "core/words.h"
#include "model/play/play.h"

namespace sokoscope {

bool Play::show_backward_game() {
    if (!can_play_backward(own_.level())) {
        workspace_.notices.fail(
            "This level cannot be played backward. That needs as many boxes as goals, with none of "
            "them walled off.");
        return false;
    }
    on_board_ = BackwardGame();
    hints_.hide_all();
    glide_.jump_to(backward_);
    plain_deadlocks_.start(backward_);
    after_command();
    return true;
}

void Play::turn_round() {
    if (!is_backward()) {
        show_backward_game();
        return;
    }
    show_own_game();
    just_met_ = false;
    after_command();
}

void Play::take_up_backward(std::string_view lurd, bool helped) {
    if (can_play_backward(own_.level())) {
        backward_.visit(lurd, helped);
        look_for_meeting();
    }
    show_backward_game();
}

void Play::ask_for_pull() {
    if (pull_hint_.state() == PullHint::State::shown) {
        backward_.play(moves_for(backward_, std::array{pull_hint_.first_pull()}));
    } else if (is_backward()) {
        pull_hint_.ask(backward_);
    }
    after_command();
}

bool Play::replay_pulls(std::string_view lurd) {
    const auto blocked = can_play_backward(own_.level())
                             ? replay_backward(own_.level(), lurd).first_bad_move
                             : std::nullopt;
    if (blocked) {
        workspace_.notices.fail(
            fmt::format("These reverse moves do not fit this level: move {} is blocked", *blocked));
    }
    if (blocked || !show_backward_game()) {
        return false;
    }
    restart();
    backward_.mark_helped();
    backward_.lay_ahead(lurd);
    set_replaying(true);
    return true;
}

const KeptLine* Play::joined_solution() const {
    const bool is_shown = is_backward() || (shows_own_game() && just_met_ && !own_.is_won());
    return is_shown && joined_ ? &*joined_ : nullptr;
}

void Play::open_backward_game() {
    backward_ = Game(own_.level(), game_in(logbook_.records().backward_games, logbook_.key()),
                     Game::Way::backward);
    pull_hint_.start(pushes_along(own_.level(), route_of(logbook_.shortest_win())));
    look_for_meeting();
    if (is_backward()) {
        show_backward_game();
    }
}

void Play::look_for_meeting() {
    compared_ = {own_.pushes(), backward_.pushes()};
    joined_.reset();
    just_met_ = false;
    if (backward_.pushes().empty()) {
        return;
    }
    // A forward game that is won would meet almost any backward game at once.
    const std::string_view forward = own_.is_won() ? "" : own_.played();
    if (const auto lurd = join_games(own_.level(), forward, backward_.played())) {
        const bool uses_forward = lurd != join_games(own_.level(), "", backward_.played());
        joined_ = {.played = replay(own_.level(), route_of(*lurd)),
                   .helped = backward_.is_helped() || (uses_forward && own_.is_helped())};
    }
}

void Play::join_games_if_they_meet() {
    if (replaying_ ||
        (compared_.first == own_.pushes() && compared_.second == backward_.pushes())) {
        return;
    }
    const std::string before = joined_ ? joined_->played.lurd : "";
    look_for_meeting();
    if (!joined_ || joined_->played.lurd == before || (own_.is_won() && !is_backward())) {
        return;
    }
    just_met_ = true;
    const Replay& solution = joined_->played;
    hints_.know_win(pushes_along(own_.level(), route_of(solution.lurd)));
    if (logbook_.note_win(solution.lurd, joined_->helped)) {
        workspace_.notices.tell(fmt::format("The games meet. The solution of {} is kept.",
                                            moves_and_pushes(solution.moves, solution.pushes)));
    }
}

}  // namespace sokoscope
