#include "ui/play/play_board.h"

#include <utility>

#include "ui/kit/draw.h"
#include "ui/kit/held.h"
#include "ui/kit/text.h"
#include "ui/play/hint_marks.h"
#include "ui/play/play_scene.h"

namespace sokoscope::ui {

void PlayBoard::draw(Rect area, Play& play) {
    const Board& board = play.game().level().board;
    Rect head = area.cut_top(px(sizes::board_bar)).cut_top(px(36));
    area.cut_bottom(px(6));
    viewport_.lay_out(area.inset(px(6), 0), board.width(), board.height());
    const bool zoomed = viewport_.draw_buttons(head);

    const Touch pointer = touch(area, "Board", Control::Kind::area);
    obey_mouse(pointer, play);
    BoardScene scene = scene_of_play(play, cell_under(pointer, board));
    const std::optional<Cell> hint = hinted_cell(play);
    const std::optional<Point> hinted =
        hint ? std::optional(square_of(board, *hint)) : std::nullopt;
    if (zoomed || scene.players[0] != player_in_sight_) {
        player_in_sight_ = scene.players[0];
        viewport_.keep_in_sight(player_in_sight_);
    }
    if (std::exchange(hint_in_sight_, hinted) != hinted && hinted) {
        viewport_.keep_in_sight(*hinted);
    }
    const Rect frame = viewport_.placement().rect_of(scene);
    viewport_.draw(std::move(scene));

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
    const Font font = won ? Font::large : Font::strong;
    draw_text(head, caption,
              {text_width(caption, font) <= head.width ? font : Font::small,
               won ? theme().good : theme().text, Align::centre});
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
