#include "ui/play/backward_view.h"

#include <fmt/format.h>

#include <cmath>

#include "core/backward.h"
#include "core/words.h"
#include "ui/kit/panel.h"
#include "ui/kit/verdict_card.h"
#include "ui/kit/widgets.h"
#include "ui/play/panels.h"

namespace sokoscope::ui {
namespace {

const Game& other_game(const Play& play) {
    return play.is_backward() ? play.own_game() : play.backward_game();
}

std::string_view words_on_backward_game(const Play& play) {
    const Position& position = play.game().position();
    const Game& forward = play.own_game();
    if (!play.game().pushes().empty() &&
        (position.boxes == forward.level().start.boxes ||
         (position.boxes == forward.position().boxes && outlines_other_game(play)))) {
        return "The boxes are in place, but they shut the player off from the blue dot.";
    }
    return !outlines_other_game(play)
               ? "Pull the boxes onto the rings. They mark where the boxes start."
               : "Pull the boxes onto the rings, or onto the outlines of your forward game.";
}

void draw_backward_card(const Play& play) {
    switch (play.pull_hint().state()) {
        case PullHint::State::hidden:
            draw_play_verdict(Lamp::off, "Playing backward", words_on_backward_game(play));
            break;
        case PullHint::State::thinking:
            draw_play_verdict(Lamp::unsure, "Working out a hint…",
                              "Looking for a way to the rings.");
            break;
        case PullHint::State::shown:
            draw_play_verdict(Lamp::good, "There is a way",
                              "Pull the marked box as far as the outline.");
            break;
        case PullHint::State::dead_end:
            draw_play_verdict(Lamp::bad, "Dead end",
                              "No pulls lead from here to the start. Undo some.");
            break;
        case PullHint::State::none_found:
            draw_play_verdict(
                Lamp::unsure, "No hint here",
                "No way was found, but there may be one. Undo a pull, and ask again.");
    }
}

}  // namespace

void mark_backward_targets(BoardScene& scene, const Level& level) {
    const Board& board = level.board;
    mark_cells(scene, board, board.floor_goals(), Mark::Kind::tint, theme().good.faded(0.1F));
    scene.goals.clear();
    for (const Cell box : level.start.boxes) {
        scene.goals.push_back(square_of(board, box));
    }
    for (BoardScene::Box& box : scene.boxes) {
        const Cell cell = board.cell_at(static_cast<int>(std::lround(box.square.x)),
                                        static_cast<int>(std::lround(box.square.y)));
        box.on_goal = board.is_floor(cell) ? level.start.has_box(cell) : box.on_goal;
    }
    scene.marks.push_back({Mark::Kind::dot, square_of(board, level.start.player), theme().player});
}

bool outlines_other_game(const Play& play) {
    const Game& other = other_game(play);
    // No backward game can meet a position that is lost.
    if (play.is_backward() && shows_loss(play)) {
        return false;
    }
    return !play.plan() && !play.trial() && !play.own_game().is_won() && !other.pushes().empty() &&
           other.position().boxes != other.level().start.boxes;
}

void mark_other_game(BoardScene& scene, const Play& play) {
    const Game& other = other_game(play);
    const Board& board = other.level().board;
    mark_cells(scene, board, other.position().boxes, Mark::Kind::outline, theme().muted);
    scene.marks.push_back(
        {Mark::Kind::dot, square_of(board, other.position().player), theme().player});
}

std::string backward_caption(const Play& play) {
    const Game& game = play.game();
    if (play.joined_solution() != nullptr) {
        return "";
    }
    if (play.pull_hint().state() == PullHint::State::shown) {
        return fmt::format("Pull the marked box {}",
                           name_of(play.pull_hint().first_pull().direction));
    }
    if (game.pushes().empty()) {
        return by_finger() ? "Drag a box, or tap where to start"
                           : "Drag a box, or jump to any free square to start";
    }
    return by_finger() ? "A swipe pulls, and a tap only walks"
                       : "The arrow keys pull. With Shift, they only walk";
}

void draw_meeting_rows(Play& play, Workspace& workspace) {
    const KeptLine solution = *play.joined_solution();
    draw_play_verdict(Lamp::good, "The games meet",
                      fmt::format("Together they solve the level in {}.",
                                  moves_and_pushes(solution.played.moves, solution.played.pushes)));
    const MainAction action;
    const Rect row = action.row();
    if (button(row.column(0, 2, px(8)), "Replay it",
               {SDLK_RETURN, "Play the joined solution from the start", true, Look::primary})) {
        play.load(solution);
    }
    if (button(row.column(1, 2, px(8)), "Next level", {.enabled = workspace.can_step_level(1)})) {
        workspace.step_level(1);
    }
}

void draw_backward_rows(Play& play, Workspace& workspace) {
    if (play.joined_solution() != nullptr) {
        draw_meeting_rows(play, workspace);
        return;
    }
    if (play.shown_plain_deadlock() != nullptr) {
        draw_plain_deadlock_rows(play);
        return;
    }
    draw_backward_card(play);
    const MainAction action;
    const Rect row = action.row();
    const PullHint::State hint = play.pull_hint().state();
    const bool is_shown = hint == PullHint::State::shown;
    if (button(row.column(0, 2, px(8)), is_shown ? "Make that pull" : "Which pull?",
               {SDLK_h, "A little more help", is_shown || hint == PullHint::State::hidden,
                Look::primary})) {
        play.ask_for_pull();
    }
    if (button(row.column(1, 2, px(8)), "Play forward",
               {.help = "Go back to the forward game (P)"})) {
        play.turn_round();
    }
}

}  // namespace sokoscope::ui
