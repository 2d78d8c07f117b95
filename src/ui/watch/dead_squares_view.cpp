#include "ui/watch/dead_squares_view.h"

#include <fmt/format.h>

#include <cmath>

#include "core/words.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/text.h"
#include "ui/kit/widgets.h"

namespace sokoscope::ui {
namespace {

BoardScene scene_without_pieces(const Board& board) {
    BoardScene scene = scene_of(board, Position{});
    scene.players.clear();
    scene.boxes.clear();
    return scene;
}

BoardScene corner_rule_scene(const Board& board, const PullDemo& demo) {
    BoardScene scene = scene_without_pieces(board);
    mark_dead(scene, board, demo.corners());
    if (demo.finished()) {
        mark_cells(scene, board, demo.missed_by_corners(), Mark::Kind::outline, theme().frontier);
    }
    return scene;
}

void add_puller(BoardScene& scene, const Board& board, const Pull& pull, double phase) {
    // The pieces rest a moment at either end of the pull.
    const auto linear = static_cast<float>(std::clamp((phase - 0.25) / 0.5, 0.0, 1.0));
    const float share = reduced_motion() ? std::round(linear) : linear * linear * (3 - 2 * linear);
    const Point step = square_of(board, pull.to) - square_of(board, pull.from);
    const Point box = square_of(board, pull.from) + step * share;
    scene.boxes.push_back({.square = box, .on_goal = board.is_goal(pull.from) && share == 0});
    scene.players.push_back(box + step);
    scene.gaze = opposite(pull.direction);
}

BoardScene pulling_scene(const Board& board, const PullDemo& demo) {
    BoardScene scene = scene_without_pieces(board);
    const Colour live = theme().good.faded(0.2F);
    mark_cells(scene, board, board.floor_goals(), Mark::Kind::tint, live);
    for (const Pull& pull : std::span(demo.pulls()).first(demo.pulls_made())) {
        const Point square = square_of(board, pull.to);
        scene.marks.push_back({Mark::Kind::tint, square, live});
        scene.marks.push_back(
            {Mark::Kind::numeral, square, theme().text, std::to_string(pull.distance)});
    }
    if (demo.finished()) {
        mark_dead(scene, board, demo.squares());
        mark_cells(scene, board, demo.missed_by_corners(), Mark::Kind::outline, theme().frontier);
    } else {
        add_puller(scene, board, demo.pulls()[demo.pulls_made()], demo.phase());
    }
    return scene;
}

void draw_rule_card(Rect area, std::string_view title, std::string_view count, Colour colour,
                    std::string_view rule, BoardScene scene) {
    area = draw_plate(area).inset(px(sizes::picture_margin));
    announce(fmt::format("{}: {}", title, count));
    draw_text(area.cut_top(px(sizes::board_title) - px(4)),
              fitting_label(area.inset(-px(8)), title, title.substr(0, title.find(" from"))),
              {compact() ? Font::label : Font::title, theme().text, Align::centre});
    draw_text(area.cut_top(px(sizes::board_title) - px(4), px(sizes::gap) - px(4)), count,
              {compact() ? Font::label : Font::strong, colour, Align::centre});
    // The rule in words takes the height that the board has no use for.
    const float spare =
        area.height - fit_board(scene.width, scene.height, area).rect_of(scene).height;
    const Font font = spare > px(130) ? Font::large : Font::body;
    if (const float height = paragraph_height(rule, area.width - px(24), font);
        height + px(12) < spare) {
        draw_paragraph(area.cut_bottom(height + (spare - height) / 3).inset(px(12), 0), rule,
                       {font, theme().muted, Align::centre});
    }
    draw_board(std::move(scene), area);
}

void draw_pull_controls(PullDemo& demo, Rect bar) {
    const std::size_t made = demo.pulls_made();
    const std::size_t total = demo.pulls().size();
    if (button(share_of_row(bar, "Pause pulls", 2),
               demo.playing()    ? "Pause pulls"
               : demo.finished() ? "Pull again"
                                 : "Play pulls",
               {SDLK_g, "Play or pause the pulls", total > 0})) {
        demo.set_playing(!demo.playing());
    }
    if (button(share_of_row(bar, "Undo pull", 1), "Undo pull",
               {SDLK_j, "Take back one pull", made > 0})) {
        demo.seek(made - 1);
    }
    if (button(share_of_row(bar, "Next pull", 0), "Next pull",
               {SDLK_k, "Make one pull", made < total})) {
        demo.seek(made + 1);
    }
    if (presenting() && shortcut({SDLK_PAGEDOWN}, "Make one pull")) {
        demo.seek(std::min(made + 1, total));
    }
    if (presenting() && shortcut({SDLK_PAGEUP}, "Take back one pull") && made > 0) {
        demo.seek(made - 1);
    }
    if (compact()) {
        return;
    }
    const std::string widest = fmt::format("{0} of {0}", with_commas(total));
    draw_text(bar.cut_right(text_width(widest) + px(8), px(6)),
              fmt::format("{} of {}", with_commas(made), with_commas(total)),
              muted_style(Align::right));
    const auto pulls = static_cast<double>(std::max<std::size_t>(total, 1));
    if (double share = static_cast<double>(made) / pulls; slider(bar, "Pulls", share, 1 / pulls)) {
        demo.seek(std::llround(share * pulls));
    }
}

// Cuts them from the area. Where height is scarce, the words stand beside the boards.
void draw_narration_and_controls(PullDemo& demo, Rect& area) {
    announce(demo.narration());
    if (compact()) {
        draw_pull_controls(demo, MainAction().row());
        // The room of four lines, so that the boards stay put as the words change.
        draw_paragraph(area.cut_bottom(4 * line_height(Font::small), px(6)), demo.narration(),
                       {Font::small});
        return;
    }
    const bool beside = area.width > 2 * area.height;
    Rect below = area.cut_bottom(px(beside ? 58 : area.width < px(600) ? 148 : 128), px(12));
    below = draw_plate(below).inset(px(14), px(12));
    draw_pull_controls(demo, below.cut_bottom(control_height(), px(6)));
    if (beside) {
        const Rect side = area.cut_right(px(260), px(12));
        below = draw_plate(side).inset(px(16));
    }
    draw_paragraph(below, demo.narration(), {beside ? Font::large : Font::body});
}

}  // namespace

PullDemo& DeadSquaresView::demo_for(const Board& board) {
    if (!demo_) {
        demo_.emplace(board);
        if (is_still_) {
            demo_->seek(demo_->pulls().size());
        } else if (presenting()) {
            demo_->seek(0);  // A lecturer says when it starts.
        }
    }
    return *demo_;
}

void DeadSquaresView::update(const Tick& tick) {
    if (demo_) {
        demo_->update(tick.seconds);
    }
}

void DeadSquaresView::draw(const Board& board, Rect area) {
    PullDemo& demo = demo_for(board);
    draw_narration_and_controls(demo, area);

    const auto dead_of_all = [&](const std::vector<Cell>& dead) {
        return fmt::format("{} of {} dead", with_commas(dead.size()),
                           counted(board.floor_cells().size(), "cell", "cells"));
    };
    const std::size_t live = board.floor_goals().size() + demo.pulls_made();
    // Side by side or one above the other, whichever leaves the boards larger.
    const auto tile_in = [&](Rect card) {
        return fit_board(board.width(), board.height(), card.inset(px(12), px(39))).tile;
    };
    const bool stacked = tile_in(area.row(0, 2, px(12))) > tile_in(area.column(0, 2, px(12)));
    const auto card = [&](int index) {
        return stacked ? area.row(index, 2, px(12)) : area.column(index, 2, px(12));
    };
    draw_rule_card(card(0), "The corner rule", dead_of_all(demo.corners()), theme().bad,
                   "A box with a wall on two adjacent sides can never move again. Unless it is on "
                   "a goal, its cell is dead.",
                   corner_rule_scene(board, demo));
    draw_rule_card(card(1), "Pulling from the goals",
                   demo.finished() ? dead_of_all(demo.squares())
                                   : counted(live, "live cell", "live cells") + " so far",
                   demo.finished() ? theme().bad : theme().good,
                   "Pull a box back from the goals in every way; a number is the fewest pulls. A "
                   "cell that no pull reaches is dead.",
                   pulling_scene(board, demo));
    if (demo.playing()) {
        keep_drawing();
    }
}

}  // namespace sokoscope::ui
