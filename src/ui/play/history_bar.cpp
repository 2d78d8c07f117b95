#include <fmt/format.h>

#include <cmath>

#include "core/words.h"
#include "formats/moves.h"
#include "formats/reverse_moves.h"
#include "ui/kit/bottom_bar.h"
#include "ui/kit/exchange.h"
#include "ui/kit/widgets.h"
#include "ui/play/panels.h"

namespace sokoscope::ui {
namespace {

// Returns why the clipboard holds no moves, if it does not.
std::optional<std::string> paste_moves(Play& play, std::string_view keys) {
    try {
        const std::string text = clipboard_text();
        if (holds_pulls(text)) {
            play.replay_pulls(read_reverse_moves(text));
            return std::nullopt;
        }
        const Route route = read_moves(text, keys);
        if (route.empty()) {
            return "it is empty";
        }
        play.replay_moves(route);
        return std::nullopt;
    } catch (const FormatError& error) {
        return error.cause();
    }
}

void draw_game_timeline(BottomBar& bar, Play& play) {
    const std::size_t moves = play.game().moves();
    const std::size_t length = play.game().line().size();
    if (shortcut({SDLK_HOME}, "Go to the first move")) {
        play.seek(0);
    }
    if (shortcut({SDLK_END}, "Go to the last move")) {
        play.seek(length);
    }
    const std::size_t pushes = play.game().pushes().size();
    const auto words = [&](std::size_t move) {
        return fmt::format("Move {} of {} · {}", with_commas(move), with_commas(length),
                           play.is_backward() ? counted(pushes, "pull", "pulls")
                                              : counted(pushes, "push", "pushes"));
    };
    const auto span = static_cast<double>(std::max<std::size_t>(length, 1));
    if (double share = static_cast<double>(moves) / span; bar.timeline(
            "Moves", share, words(moves), words(std::max<std::size_t>(length, 40)), 1 / span)) {
        play.seek(std::lround(share * span));
    }
}

void draw_replay_speed(Rect area, Play& play) {
    constexpr double slowest = 0.25;
    constexpr double fastest = 4;
    if (button(area, fmt::format("{}×", play.replay_speed),
               {.key = SDLK_x, .help = "Change the speed of a replay"})) {
        play.replay_speed = play.replay_speed < fastest ? 2 * play.replay_speed : slowest;
    }
}

void draw_push_steps(Rect back, Rect on, Play& play) {
    const Game& game = play.game();
    // In a backward game, Shift and an arrow make a step without pulling.
    const bool pulls = game.is_backward();
    if (button(back, pulls ? "‹ Pull" : "‹ Push",
               {pulls ? Key() : shift(SDLK_LEFT), pulls ? "Back by a pull" : "Back by a push",
                game.moves() > 0})) {
        play.seek_push(-1);
    }
    if (button(on, pulls ? "Pull ›" : "Push ›",
               {pulls ? Key() : shift(SDLK_RIGHT), pulls ? "On by a pull" : "On by a push",
                game.moves() < game.line().size()})) {
        play.seek_push(1);
    }
}

}  // namespace

void draw_replay_buttons(Rect row, Play& play) {
    draw_replay_speed(row.cut_left(px(58), px(6)), play);
    draw_push_steps(row.column(0, 2, px(6)), row.column(1, 2, px(6)), play);
}

void draw_clipboard_buttons(Rect row, Play& play, Workspace& workspace) {
    const std::string_view played = play.game().played();
    if (button(share_of_row(row, "Copy moves", 1), "Copy moves",
               {.help = "As LURD", .enabled = !played.empty()})) {
        copy_to_clipboard(play.is_backward() ? write_reverse_moves(played) : std::string(played));
        workspace.notices.tell("Copied " + counted(played.size(), "move", "moves"));
    }
    const bool asked = button(share_of_row(row, "Paste moves", 0), "Paste moves",
                              {.help = "Replay LURD from the clipboard"});
    if (clipboard_is_ready("Paste moves", asked)) {
        if (const auto reason = paste_moves(play, workspace.reading.keys)) {
            workspace.notices.fail("The clipboard holds no moves: " + *reason);
        }
    }
}

void draw_history_bar(Rect area, Play& play, Workspace& workspace) {
    BottomBar bar(area, 4);
    const Game& game = play.game();
    if (bar.button("Restart", {SDLK_r,
                               play.plan() ? "Go to the start of the plan"
                                           : "Restart; undo brings the game back",
                               play.plan() ? game.moves() > 0 : game.can_restart()})) {
        play.restart();
    }
    if (bar.button("Undo", {.enabled = game.can_undo()}) ||
        shortcut({SDLK_BACKSPACE, ctrl(SDLK_z)}, "Undo")) {
        play.undo();
    }
    if (bar.button("Redo", {.enabled = game.can_redo()}) ||
        shortcut({ctrl(SDLK_y), ctrl(shift(SDLK_z))}, "Redo")) {
        play.redo();
    }
    if (button(bar.next_place(button_width("Replay")), play.replaying() ? "Pause" : "Replay",
               {SDLK_SPACE, "Replay the moves, or pause", !game.line().empty()})) {
        const bool starts = !play.replaying();
        if (starts && game.moves() == game.line().size()) {
            play.seek(0);
        }
        play.set_replaying(starts);
    }
    if (!compact()) {
        draw_replay_buttons(bar.next_place(px(210)), play);
        draw_clipboard_buttons(
            bar.rest().cut_right(button_width("Copy moves") + px(8) + button_width("Paste moves"),
                                 px(8)),
            play, workspace);
    }
    draw_game_timeline(bar, play);
}

}  // namespace sokoscope::ui
