#include <fmt/format.h>

#include "core/words.h"
#include "ui/kit/panel.h"
#include "ui/kit/widgets.h"
#include "ui/play/panels.h"

namespace sokoscope::ui {
namespace {

void draw_score_row(std::string_view name, std::string_view moves, std::string_view pushes,
                    TextStyle style) {
    Rect row = next_row(px(24), px(2));
    style.align = Align::right;
    draw_text(row.cut_right(px(62)), pushes, style);
    draw_text(row.cut_right(px(62)), moves, style);
    draw_text(row, name, {.colour = theme().muted});
}

void draw_best_scores(const Play& play) {
    const BestSolutions& best = play.best();
    const auto optimum = [&](Metric metric) {
        const auto fewest = play.optima().fewest(metric);
        return fewest ? with_commas(*fewest) : "–";
    };
    const bool won = !best.fewest_moves.empty();
    draw_score_row("", "moves", "pushes", {Font::small, theme().muted});
    if (compact()) {
        draw_score_row("This game", with_commas(play.game().moves()),
                       with_commas(play.game().pushes().size()), {Font::strong});
    }
    draw_score_row("Your best", won ? with_commas(best.fewest_moves.size()) : "–",
                   won ? with_commas(pushes_in(best.fewest_pushes)) : "–", {Font::strong});
    draw_score_row("Best possible", optimum(Metric::moves), optimum(Metric::pushes),
                   {Font::strong});
}

}  // namespace

void draw_score_panel(Rect area, Play& play, Workspace& workspace, TrailPanel& trail) {
    const Panel panel("score", area);
    const Game& game = play.game();
    const Board& board = game.level().board;
    if (!compact()) {
        const Rect cards = next_row(px(76), px(10));
        stat_card(cards.column(0, 2, px(8)), "Moves", with_commas(game.moves()), theme().text);
        stat_card(cards.column(1, 2, px(8)), "Pushes", with_commas(game.pushes().size()),
                  theme().text);
    }
    draw_best_scores(play);
    add_space(px(6));
    const int placed = boxes_on_goals(board, game.position());
    fact_row("Boxes on goals", fmt::format("{} of {}", placed, board.boxes_to_place()));

    trail.draw_rows();
    if (trail.is_open() && !compact()) {
        return;
    }
    add_space(px(6));
    if (compact()) {
        draw_clipboard_buttons(next_row(control_height(), 0), play, workspace);
        return;
    }
    if (by_finger()) {
        heading("Fingers");
        paragraph(
            "Tap the floor to walk there. Drag a box to where it should go. Swipe to take one "
            "step, and pinch to zoom.",
            {Font::small, theme().muted});
        return;
    }
    heading("Keys");
    key_row({"←", "↑", "↓", "→"}, "or WASD: move");
    key_row({"Backspace", "Ctrl+Z"}, "undo");
    key_row({"Ctrl+Y"}, "redo");
    key_row({"Home", "End"}, "first, last move");
    key_row({"R"}, "restart");
    key_row({"H"}, "a little more help");
    key_row({"PageUp", "PageDown"}, "levels");
    add_space(px(10));
    heading("Mouse");
    paragraph(
        "Click the floor to walk there. Click a box, then where it should go. "
        "The wheel undoes and redoes; with Ctrl it zooms, and the right button pans.",
        {Font::small, theme().muted});
}

}  // namespace sokoscope::ui
