#include "model/play/play.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/backward.h"
#include "core/replay.h"

namespace sokoscope {
namespace {

// These are in moves a second. A replay tries to end within the wished time, but is never too fast
// to see.
constexpr double slowest_replay_pace = 9;
constexpr double fastest_replay_pace = 60;
constexpr double wished_replay_seconds = 30;

// What an arrow key does in a backward game. Before the first pull, it hops over walls and boxes to
// the next free square.
std::string backward_moves_for_key(const Game& game, Direction direction, bool may_pull) {
    const Board& board = game.level().board;
    Position position = game.position();
    if (may_pull && can_step_backward(board, position, letter_of(direction, true), false)) {
        return {letter_of(direction, true)};
    }
    std::string lurd;
    while (can_step_backward(board, position, letter_of(direction), game.pushes().empty())) {
        lurd += letter_of(direction);
        step_backward(board, position, lurd.back());
        if (has_landed(board, position)) {
            return lurd;
        }
    }
    return "";
}

}  // namespace

Play::Play(Workspace& workspace)
    : workspace_(workspace),
      own_(workspace.level()),
      backward_(workspace.level(), {}, Game::Way::backward),
      glide_(own_),
      hints_(workspace.settings) {}

const Game& Play::game() const {
    if (is_backward()) {
        return backward_;
    }
    return plan() != nullptr ? plan()->game : trial() != nullptr ? trial()->game : own_;
}

Game& Play::shown_game() {
    return const_cast<Game&>(game());
}

void Play::follow_workspace() {
    if (level_version_ != workspace_.level_version()) {
        open_level();
    }
    if (const auto route = workspace_.take_route(Mode::play)) {
        take_up(*route, true);
    }
}

void Play::update(const Tick& tick) {
    follow_workspace();
    if (replaying_) {
        const double pace = static_cast<double>(game().line().size()) / wished_replay_seconds;
        replay_clock_ += tick.seconds * replay_speed *
                         std::clamp(pace, slowest_replay_pace, fastest_replay_pace);
        const auto due = static_cast<std::size_t>(replay_clock_);
        replay_clock_ -= static_cast<double>(due);
        shown_game().seek(game().moves() + due);
        replaying_ = game().moves() < game().line().size();
    }
    if (Trial* shown = std::get_if<Trial>(&on_board_)) {
        shown->update(tick.seconds * replay_speed);
    }
    after_change();
    give_help();
    optima_.update(own_.level(), !hints_.thinking());
    map_offer_.update(own_.level(), !hints_.thinking() && !optima_.thinking());
    hints_.polish(game(), shows_own_game() && !replaying_ && !optima_.thinking());
    if (workspace_.settings.reduced_motion) {
        glide_.jump_to(game());
    } else {
        glide_.follow(game(), tick.seconds);
    }
}

void Play::step(Direction direction, bool may_pull) {
    if (is_backward()) {
        backward_.play(backward_moves_for_key(backward_, direction, may_pull));
    } else if (plan() == nullptr) {
        shown_game().play({&direction, 1});
    }
    after_command();
}

void Play::click(Cell cell) {
    if (plan() != nullptr) {
        after_command();
        return;
    }
    const std::optional<BoxRoutes> selected = std::exchange(selection_, std::nullopt);
    const bool on_box = game().position().has_box(cell);
    if (const auto pushes = selected ? selected->pushes_to(cell) : std::nullopt) {
        shown_game().play(moves_for(game(), *pushes));
    } else if (!selected && !on_box) {
        shown_game().play(moves_to(game(), cell));
    }
    after_command();
    if (on_box && !game().is_won() && (!selected || selected->box() != cell)) {
        selection_.emplace(game(), cell);
    }
}

void Play::undo() {
    plan() != nullptr ? follow(-1) : shown_game().undo();
    after_command();
}

void Play::redo() {
    plan() != nullptr ? follow(1) : shown_game().redo();
    after_command();
}

void Play::restart() {
    plan() != nullptr ? shown_game().seek(0) : shown_game().restart();
    if (shows_own_game()) {
        hints_.forget_asking();
        hints_.hide_all();
    }
    pull_hint_.hide();
    glide_.jump_to(game());
    after_command();
}

void Play::seek(std::size_t moves) {
    shown_game().seek(moves);
    after_command();
}

void Play::seek_push(int pushes) {
    constexpr std::string_view push_letters = "UDLR";
    const std::size_t moves = game().moves();
    if (pushes > 0) {
        seek(std::min(game().line().find_first_of(push_letters, moves), game().line().size()) + 1);
    } else if (moves > 0) {
        const std::size_t push = game().line().substr(0, moves - 1).find_last_of(push_letters);
        seek(push == std::string_view::npos ? 0 : push + 1);
    }
}

void Play::go_back_to_winnable() {
    if (hints_.advice().outlook == Outlook::lost && hints_.advice().last_winnable_push) {
        show_own_game();
        own_.go_back_before_push(*hints_.advice().last_winnable_push + 1);
        after_command();
    }
}

void Play::go_back_from_deadlock() {
    if (shown_plain_deadlock() != nullptr) {
        plain_deadlocks_.go_back(shown_game());
        after_command();
    }
}

const Evidence* Play::shown_plain_deadlock() const {
    const bool is_shown = settings().light != Light::off &&
                          (is_backward() || (shows_own_game() && !hints_.shows_advice()));
    return is_shown && plain_deadlocks_.found() ? &*plain_deadlocks_.found() : nullptr;
}

void Play::dismiss() {
    // A look at the culprits of a trick leaves the hint as it was.
    const bool keeps_hint = trial() != nullptr;
    if (!is_backward()) {
        show_own_game();
    }
    if (!keeps_hint) {
        hints_.hide_all();
        pull_hint_.hide();
    }
    after_command();
}

bool Play::replay_moves(const Route& route) {
    show_own_game();
    const Replay from_here = replay(own_.rest_of_level(), route);
    const Replay from_start = replay(own_.level(), route);
    if (!from_here.legal() && !from_start.legal()) {
        workspace_.notices.fail(
            fmt::format("These moves do not fit this level: from its start, move {} is blocked",
                        *from_start.first_bad_move));
        return false;
    }
    if (own_.is_won() || !from_here.legal() || (from_start.solved && !from_here.solved)) {
        restart();
    }
    own_.mark_helped();
    own_.lay_ahead(route);
    note_win_ahead();
    set_replaying(true);
    return true;
}

void Play::load(const KeptLine& line) {
    if (line.is_backward) {
        take_up_backward(line.played.lurd, line.helped);
        return;
    }
    take_up(route_of(line.played.lurd), line.helped);
    if (line.wins()) {
        own_.seek(0);
        glide_.jump_to(own_);
        set_replaying(true);
    }
}

void Play::bookmark() {
    if (can_bookmark() && !logbook_.has_bookmark(own_.played())) {
        logbook_.set_bookmark(std::string(own_.played()), {.helped = own_.is_helped()});
    }
}

void Play::set_replaying(bool on) {
    after_command();
    replaying_ = on && game().moves() < game().line().size();
    replay_clock_ = 1;
}

PlayRecords Play::records() const {
    PlayRecords records = logbook_.records();
    file_game(records.games, logbook_.key(), game_on_record());
    file_game(records.backward_games, logbook_.key(), backward_.history());
    return records;
}

void Play::restore(PlayRecords records) {
    const bool changes_game = game_in(records.games, logbook_.key()) != game_on_record();
    const bool changes_backward_game =
        game_in(records.backward_games, logbook_.key()) != backward_.history();
    logbook_.restore(std::move(records));
    if (changes_game) {
        show_own_game();
        open_game();
    } else if (changes_backward_game) {
        open_backward_game();
    }
}

void Play::open_level() {
    show_own_game();
    logbook_.restore(records());
    level_version_ = workspace_.level_version();
    logbook_.turn_to(workspace_.level(), workspace_.entry().solutions);
    own_ = Game(workspace_.level());
    open_game();
}

void Play::open_game() {
    const Level level = own_.level();
    visit_.reset();
    own_ = Game(level, game_in(logbook_.records().games, logbook_.key()));
    open_backward_game();
    plain_deadlocks_.start(own_);
    new_best_ = false;
    glide_.jump_to(own_);
    optima_.reset();
    map_offer_.reset();
    // Opening a game that is already won records no win, because the player may have chosen to
    // forget it.
    hints_.start(own_, pushes_along(level, route_of(logbook_.shortest_win())));
    dismiss();
}

void Play::take_up(const Route& route, bool helped) {
    show_own_game();
    GameHistory before = is_visiting() ? visit_->before : own_.history();
    own_ = Game(own_.level(), before);
    own_.visit(route, helped);
    visit_ = {std::move(before), own_.history().attempts};
    look_for_meeting();
    glide_.jump_to(own_);
    dismiss();
}

bool Play::is_visiting() const {
    return visit_ && visit_->attempts == own_.history().attempts;
}

GameHistory Play::game_on_record() const {
    return is_visiting() ? visit_->before : own_.history();
}

void Play::after_command() {
    selection_.reset();
    replaying_ = false;
    if (Trial* shown = std::get_if<Trial>(&on_board_)) {
        shown->stop();
    }
    hints_.drop_request();
    after_change();
}

void Play::after_change() {
    if (Trial* shown = std::get_if<Trial>(&on_board_)) {
        shown->update(0);
    }
    plain_deadlocks_.follow(is_backward() ? backward_ : own_);
    is_backward() ? pull_hint_.follow(backward_) : pull_hint_.hide();
    if (pull_hint_.state() == PullHint::State::shown ||
        pull_hint_.state() == PullHint::State::dead_end) {
        backward_.mark_helped();
    }
    join_games_if_they_meet();
    if (is_backward() || trial() != nullptr || (plan() != nullptr && plan()->is_best_try)) {
        hints_.think_about(own_);
    } else if (hints_.follow(game(), replaying_ || plan() != nullptr)) {
        new_best_ = shows_own_game() && own_.is_won() && !is_visiting() &&
                    logbook_.note_win(std::string(own_.played()), own_.is_helped());
    }
}

Route Play::route_for(std::span<const Push> pushes) const {
    return route_through(game().rest_of_level(), pushes).value();
}

// Says whether this attempt wins if it is redone to its end. If so, the hints can use that win.
bool Play::note_win_ahead() {
    const Route route = route_of(own_.line());
    const Replay whole = replay(own_.level(), route);
    if (whole.solved && whole.pushes > 0) {
        hints_.know_win(pushes_along(own_.level(), route));
        return true;
    }
    return false;
}

}  // namespace sokoscope
