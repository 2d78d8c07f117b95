#include "ui/play/play_board.h"

#include <fmt/format.h>

#include <utility>

#include "core/replay.h"
#include "core/words.h"
#include "ui/kit/draw.h"
#include "ui/kit/glide_scene.h"
#include "ui/kit/held.h"
#include "ui/kit/text.h"

namespace sokoscope::ui {
namespace {

void mark_selection(BoardScene& scene, const Board& board, const BoxRoutes& routes,
                    std::optional<Cell> hovered) {
    scene.marks.push_back({Mark::Kind::outline, square_of(board, routes.box()), theme().text});
    mark_cells(scene, board, routes.targets(), Mark::Kind::dot, theme().box);
    if (const auto pushes = hovered ? routes.pushes_to(*hovered) : std::nullopt) {
        for (const Push push : *pushes) {
            scene.marks.push_back({Mark::Kind::tint,
                                   square_of(board, board.neighbour(push.box, push.direction)),
                                   theme().box.faded(0.2F)});
        }
        scene.marks.push_back({Mark::Kind::outline, square_of(board, *hovered), theme().box});
    }
}

std::optional<Push> shown_hint(const Play& play) {
    const PushLine& plan = play.advice().plan;
    return play.shown_dose() == Dose::none || plan.empty() ? std::nullopt
                                                           : std::optional(plan.front());
}

void mark_hint(BoardScene& scene, const Board& board, Push push, Dose dose) {
    scene.marks.push_back(
        {Mark::Kind::tint, square_of(board, push.box), theme().accent.faded(0.45F)});
    scene.marks.push_back({Mark::Kind::outline, square_of(board, push.box), theme().accent});
    if (dose == Dose::which_way) {
        scene.marks.push_back({Mark::Kind::arrow, square_of(board, push.box), theme().background,
                               "", push.direction});
        scene.marks.push_back({Mark::Kind::tint,
                               square_of(board, board.neighbour(push.box, push.direction)),
                               theme().accent.faded(0.3F)});
    }
}

// An arrow on each square that the step to make will reach.
void mark_next_step(BoardScene& scene, const Play& play) {
    const Game& game = play.game();
    const Board& board = game.level().board;
    const std::size_t place = step_after(play.follow_steps(), game.moves());
    if (place == play.follow_steps().size()) {
        return;
    }
    const GroupedStep& step = play.follow_steps()[place];
    const Direction direction = *direction_of(step.letter);
    const bool push = is_push_letter(step.letter);
    Cell cell = push ? board.neighbour(game.position().player, direction) : game.position().player;
    for (std::size_t move = game.moves(); move < step.end_move(); ++move) {
        cell = board.neighbour(cell, direction);
        scene.marks.push_back({Mark::Kind::arrow, square_of(board, cell),
                               push ? theme().box : theme().player, "", direction});
    }
}

BoardScene scene_of_play(const Play& play, std::optional<Cell> hovered) {
    const Glide& glide = play.glide();
    const Game& game = play.game();
    const Board& board = game.level().board;
    BoardScene scene = scene_of_glide(board, glide);
    // Marks are about the game's position, so they wait for the boxes to arrive.
    if (glide.position().boxes != game.position().boxes) {
        return scene;
    }
    if (const auto& deadlock = play.advice().deadlock; deadlock && play.shows_advice()) {
        mark_evidence(scene, board, *deadlock, theme().trap());
    }
    if (const std::optional<Push> hint = shown_hint(play)) {
        mark_hint(scene, board, *hint, play.shown_dose());
    }
    if (play.selection()) {
        mark_selection(scene, board, *play.selection(), hovered);
    } else if (hovered && board.is_floor(*hovered) && !game.is_won() && !play.shows_plan()) {
        scene.marks.push_back(
            {Mark::Kind::tint, square_of(board, *hovered), theme().text.faded(0.08F)});
    }
    if (glide.has_arrived(game)) {
        mark_next_step(scene, play);
    }
    return scene;
}

std::string play_caption(const Play& play) {
    const Game& game = play.game();
    if (game.is_won()) {
        return (play.shows_plan() ? "This plan wins in " : "Solved in ") +
               moves_and_pushes(game.moves(), game.pushes().size());
    }
    if (play.selection()) {
        return play.selection()->targets().empty() ? "This box cannot be pushed now"
               : by_finger()                       ? "Tap where the box should go"
                                                   : "Click where the box should go";
    }
    if (play.awaited_dose() != Dose::none) {
        return "Working out a hint…";
    }
    const std::optional<Push> hint = shown_hint(play);
    if (!hint) {
        return compact() && game.moves() == 0 && !play.shows_plan()
                   ? "Tap to walk, drag a box, or swipe"
                   : "";
    }
    return play.shown_dose() == Dose::which_box
               ? "Push the marked box next"
               : fmt::format("Push the marked box {}", name_of(hint->direction));
}

}  // namespace

void PlayBoard::draw(Rect area, Play& play) {
    const Board& board = play.game().level().board;
    Rect head = area.cut_top(px(36), px(compact() ? 0 : 6));
    area.cut_bottom(px(6));
    viewport_.lay_out(area.inset(px(6), 0), board.width(), board.height());
    const bool zoomed = viewport_.draw_buttons(head);

    const Touch pointer = touch(area, "Board", Control::Kind::area);
    obey_mouse(pointer, play);
    BoardScene scene = scene_of_play(play, cell_under(pointer, board));
    const std::optional<Push> hint = shown_hint(play);
    const std::optional<Point> hinted =
        hint ? std::optional(square_of(board, hint->box)) : std::nullopt;
    if (zoomed || scene.players[0] != player_in_sight_) {
        player_in_sight_ = scene.players[0];
        viewport_.keep_in_sight(player_in_sight_);
    }
    if (std::exchange(hint_in_sight_, hinted) != hinted && hinted) {
        viewport_.keep_in_sight(*hinted);
    }
    const Rect frame = viewport_.placement().rect_of(scene);
    draw_board(std::move(scene), viewport_.placement(), area);

    // On a large board, the mark on one square would be lost among the others.
    if (hinted && viewport_.placement().tile < px(20)) {
        const Clip clip(area);
        draw_outline(viewport_.placement().rect_of(*hinted).centred(px(40), px(40)), theme().accent,
                     px(20), px(3));
    }
    const bool won = play.game().is_won();
    if (won && play.glide().has_arrived(play.game())) {
        const Clip clip(area.inset(0, -px(6)));
        draw_outline(frame.inset(-px(3)), theme().good, px(6), px(4));
    }
    const std::string caption = play_caption(play);
    announce(caption);
    draw_text(head, caption,
              {won ? Font::large : Font::strong, won ? theme().good : theme().text, Align::centre});
}

std::optional<Cell> PlayBoard::cell_under(const Touch& pointer, const Board& board) const {
    const Point square = viewport_.placement().square_at(pointer.pointer);
    const Rect squares{0, 0, static_cast<float>(board.width()), static_cast<float>(board.height())};
    if (!pointer.hovered || !squares.contains(square)) {
        return std::nullopt;
    }
    return board.cell_at(static_cast<int>(square.x), static_cast<int>(square.y));
}

void PlayBoard::obey_mouse(const Touch& pointer, Play& play) {
    const auto cell = cell_under(pointer, play.game().level().board);
    // A box can also be dragged: pressing selects it, and letting go elsewhere pushes it there.
    const bool dropped = pointer.clicked && play.selection() && cell != play.selection()->box();
    if (pointer.pressed) {
        const bool on_box = cell && play.game().position().has_box(*cell);
        swiping_ = pointer.dragged && !on_box;
        const bool holds_it =
            pointer.dragged && play.selection() && cell == play.selection()->box();
        if (cell && !swiping_ && !holds_it) {
            play.click(*cell);
        }
    } else if (swiping_ && pointer.swipe) {
        play.step(*pointer.swipe);
    } else if (cell && dropped && !swiping_) {
        play.click(*cell);
    }
    viewport_.drag(pointer.right_held, pointer.pointer);
    if (ctrl_held()) {
        viewport_.zoom_by(pointer.wheel, pointer.wheel != 0 ? pointer.pointer : Point());
        return;
    }
    for (wheel_turn_ += pointer.wheel; wheel_turn_ >= 1; --wheel_turn_) {
        play.undo();
    }
    for (; wheel_turn_ <= -1; ++wheel_turn_) {
        play.redo();
    }
}

}  // namespace sokoscope::ui
