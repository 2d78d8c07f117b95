#include "model/play/play.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/replay.h"

namespace sokoscope {
namespace {

// A replay is brisk enough to end within the time, unless that would make it too fast to see.
constexpr double slowest_replay_pace = 9;
constexpr double fastest_replay_pace = 60;
constexpr double wished_replay_seconds = 30;

// Whether the game is the line and then some of the plan.
bool goes_on_as_planned(PushLine line, const PushLine& plan, const Game& game) {
    const std::size_t before = line.size();
    line.insert(line.end(), plan.begin(), plan.end());
    return game.pushes().size() > before &&
           std::ranges::mismatch(game.pushes(), line).in1 == game.pushes().end();
}

}  // namespace

Play::Play(Workspace& workspace) : workspace_(workspace), game_(workspace.level()), glide_(game_) {}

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
        const double pace = static_cast<double>(game_.line().size()) / wished_replay_seconds;
        replay_clock_ += tick.seconds * replay_speed *
                         std::clamp(pace, slowest_replay_pace, fastest_replay_pace);
        const auto due = static_cast<std::size_t>(replay_clock_);
        replay_clock_ -= static_cast<double>(due);
        game_.seek(game_.moves() + due);
        replaying_ = game_.moves() < game_.line().size();
    }
    if (trial_) {
        trial_->update(game_, tick.seconds * replay_speed);
    }
    after_change();
    give_help();
    optima_.update(own_game().level(), !thinking());
    polish_plan();
    if (workspace_.settings.reduced_motion) {
        glide_.jump_to(game_);
    } else {
        glide_.follow(game_, tick.seconds);
    }
}

void Play::step(Direction direction) {
    if (!shows_plan()) {
        game_.play({&direction, 1});
    }
    after_command();
}

void Play::click(Cell cell) {
    if (shows_plan()) {
        after_command();
        return;
    }
    const Board& board = game_.level().board;
    const std::optional<BoxRoutes> selected = std::exchange(selection_, std::nullopt);
    const bool on_box = game_.position().has_box(cell);
    if (const auto pushes = selected ? selected->pushes_to(cell) : std::nullopt) {
        game_.play(route_for(*pushes));
    } else if (!selected && !on_box) {
        game_.play(walk_to(board, game_.position(), cell).value_or(Route()));
    }
    after_command();
    if (on_box && !game_.is_won() && (!selected || selected->box() != cell)) {
        selection_.emplace(board, game_.position(), cell);
    }
}

void Play::undo() {
    shows_plan() ? follow(-1) : game_.undo();
    after_command();
}

void Play::redo() {
    shows_plan() ? follow(1) : game_.redo();
    after_command();
}

void Play::restart() {
    shows_plan() ? game_.seek(0) : game_.restart();
    if (!own_game_) {
        asked_here_ = false;
        carry_hints_on(false);
    }
    glide_.jump_to(game_);
    after_command();
}

void Play::seek(std::size_t moves) {
    game_.seek(moves);
    after_command();
}

void Play::seek_push(int pushes) {
    constexpr std::string_view push_letters = "UDLR";
    const std::size_t moves = game_.moves();
    if (pushes > 0) {
        seek(std::min(game_.line().find_first_of(push_letters, moves), game_.line().size()) + 1);
    } else if (moves > 0) {
        const std::size_t push = game_.line().substr(0, moves - 1).find_last_of(push_letters);
        seek(push == std::string_view::npos ? 0 : push + 1);
    }
}

void Play::go_back_to_winnable() {
    if (advice().outlook == Outlook::lost && advice().last_winnable_push) {
        put_plan_away();
        game_.go_back_before_push(*advice().last_winnable_push + 1);
        after_command();
    }
}

void Play::dismiss() {
    put_plan_away();
    carry_hints_on(false);
    after_command();
}

bool Play::replay_moves(const Route& route) {
    put_plan_away();
    const Replay from_here = replay(game_.rest_of_level(), route);
    const Replay from_start = replay(game_.level(), route);
    if (!from_here.legal() && !from_start.legal()) {
        workspace_.notices.fail(
            fmt::format("These moves do not fit this level: from its start, move {} is blocked",
                        *from_start.first_bad_move));
        return false;
    }
    if (game_.is_won() || !from_here.legal() || (from_start.solved && !from_here.solved)) {
        restart();
    }
    game_.mark_helped();
    game_.lay_ahead(route);
    note_win_ahead();
    set_replaying(true);
    return true;
}

void Play::load(const KeptLine& line) {
    take_up(route_of(line.played.lurd), line.helped);
    if (line.wins()) {
        game_.seek(0);
        glide_.jump_to(game_);
        set_replaying(true);
    }
}

void Play::bookmark() {
    if (can_bookmark() && !logbook_.has_bookmark(game_.played())) {
        logbook_.set_bookmark(std::string(game_.played()), {.helped = game_.is_helped()});
    }
}

void Play::set_replaying(bool on) {
    after_command();
    replaying_ = on && game_.moves() < game_.line().size();
    replay_clock_ = 1;
}

PlayRecords Play::records() const {
    PlayRecords records = logbook_.records();
    records.file(logbook_.key(), game_on_record());
    return records;
}

void Play::restore(PlayRecords records) {
    const bool changes_game = records.game_of(logbook_.key()) != game_on_record();
    logbook_.restore(std::move(records));
    if (changes_game) {
        put_plan_away();
        open_game();
    }
}

void Play::open_level() {
    put_plan_away();
    logbook_.file(game_on_record());
    level_version_ = workspace_.level_version();
    logbook_.turn_to(workspace_.level(), workspace_.entry().solutions);
    game_ = Game(workspace_.level());
    open_game();
}

void Play::open_game() {
    const Level level = game_.level();
    visit_.reset();
    game_ = Game(level, logbook_.records().game_of(logbook_.key()));
    helped_line_ = game_.pushes();  // To find a game won is no new win; it may be a forgotten one.
    new_best_ = false;
    glide_.jump_to(game_);
    optima_.reset();
    polisher_.reset();
    advisor_.reset();
    advisor_.know_win(pushes_along(level, route_of(logbook_.any_win())));
    asked_here_ = false;
    dismiss();
}

void Play::take_up(const Route& route, bool helped) {
    put_plan_away();
    GameHistory before = is_visiting() ? visit_->before : game_.history();
    game_ = Game(game_.level(), before);
    game_.visit(route, helped);
    visit_ = {std::move(before), game_.history().attempts};
    glide_.jump_to(game_);
    dismiss();
}

bool Play::is_visiting() const {
    return visit_ && visit_->attempts == own_game().history().attempts;
}

GameHistory Play::game_on_record() const {
    return is_visiting() ? visit_->before : own_game().history();
}

void Play::after_command() {
    selection_.reset();
    replaying_ = false;
    if (trial_) {
        trial_->stop();
    }
    awaited_ = Dose::none;
    after_change();
}

void Play::after_change() {
    if (trial_) {
        trial_->update(game_, 0);
    }
    if (trial_ || shows_best_try_) {
        advisor_.follow(own_game(), shows_advice());
        return;
    }
    const bool pushed = helped_line_ != game_.pushes();
    const bool kept_to_plan = pushed && goes_on_as_planned(helped_line_, advice().plan, game_);
    if (pushed) {
        helped_line_ = game_.pushes();
        asked_here_ = false;
        new_best_ = game_.is_won() && !shows_plan() && !is_visiting() &&
                    logbook_.note_win(std::string(game_.played()), game_.is_helped());
        if (game_.is_won()) {
            advisor_.know_win(helped_line_);
        }
    }
    const bool led = (replaying_ || shows_plan()) && advice().outlook == Outlook::winnable;
    advisor_.follow(game_, shows_advice() && !led);
    if (pushed) {
        carry_hints_on(kept_to_plan);
    }
}

Route Play::route_for(std::span<const Push> pushes) const {
    return route_through(game_.rest_of_level(), pushes).value();
}

// Whether this attempt, redone to its end, wins. If so the advisor learns of it.
bool Play::note_win_ahead() {
    const Route route = route_of(game_.line());
    const Replay whole = replay(game_.level(), route);
    if (whole.solved && whole.pushes > 0) {
        advisor_.know_win(pushes_along(game_.level(), route));
        return true;
    }
    return false;
}

}  // namespace sokoscope
