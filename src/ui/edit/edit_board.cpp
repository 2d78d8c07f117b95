#include "ui/edit/edit_board.h"

#include <fmt/format.h>

#include "ui/kit/draw.h"
#include "ui/kit/held.h"
#include "ui/kit/text.h"
#include "ui/kit/trouble_marks.h"

namespace sokoscope::ui {
namespace {

Point square_of_draft(GridPoint point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

// Far from the board all is the same, and the pointer may be anywhere.
GridPoint draft_point_at(Placement placement, Point pixel) {
    const Point square = placement.square_at(pixel);
    return {static_cast<int>(std::clamp(square.x, -1000.0F, 1000.0F)),
            static_cast<int>(std::clamp(square.y, -1000.0F, 1000.0F))};
}

BoardScene scene_of_draft(Editor& editor) {
    BoardScene scene = scene_of(editor.draft.grid());
    const DraftReview& review = editor.review();
    for (const GridPoint point : review.dead) {
        scene.ground_at(point.x, point.y) = BoardScene::Ground::dead_floor;
    }
    for (const GridPoint point : review.outside) {
        scene.marks.push_back(
            {Mark::Kind::tint, square_of_draft(point), theme().background.faded(0.6F)});
    }
    for (const DraftProblem& problem : review.problems) {
        for (const GridPoint point : problem.places) {
            scene.marks.push_back({Mark::Kind::outline, square_of_draft(point), theme().bad});
        }
    }
    if (const auto& blame = editor.blame()) {
        mark_diagnosis(scene, blame->level.board, blame->diagnosis);
    }
    return scene;
}

}  // namespace

void EditBoard::draw(Rect area, Editor& editor) {
    Rect head = area.cut_top(px(36), px(compact() ? 0 : 6));
    area.cut_bottom(px(6));
    viewport_.lay_out(area.inset(px(6), 0), editor.draft.grid().width(),
                      editor.draft.grid().height());
    viewport_.draw_buttons(head);

    const Touch pointer = touch(area, "Board", Control::Kind::area);
    obey_mouse(pointer, editor);
    obey_keys(editor);

    BoardScene scene = scene_of_draft(editor);
    std::string words = by_finger() ? "Tap or drag to paint; pinch to zoom"
                                    : "Drag to paint; the right button rubs out";
    const GridPoint aim = cursor_.value_or(draft_point_at(viewport_.placement(), pointer.pointer));
    if ((cursor_ || pointer.hovered) && editor.draft.grid().contains(aim.x, aim.y)) {
        scene.marks.push_back({Mark::Kind::outline, square_of_draft(aim), theme().accent});
        words = fmt::format("Row {}, column {}", aim.y + 1, aim.x + 1);
    }
    const Rect sheet = viewport_.placement().rect_of(scene);
    viewport_.draw(std::move(scene));
    draw_text(head, words, {Font::body, theme().muted, Align::centre});
    const Clip clip(area.inset(0, -px(6)));
    draw_outline(sheet.inset(-px(1)), theme().line);
}

void EditBoard::obey_mouse(const Touch& pointer, Editor& editor) {
    const bool panning = pointer.right_held && middle_button_held();
    viewport_.drag(panning, pointer.pointer);
    if (pointer.held || (pointer.right_held && !panning)) {
        const GridPoint here = draft_point_at(viewport_.placement(), pointer.pointer);
        editor.draft.paint_line(pointer.held ? editor.brush : Brush::floor,
                                last_painted_.value_or(here), here);
        last_painted_ = here;
    } else if (last_painted_) {
        // The pointer may have moved on in the very frame in which the button came up.
        if (pointer.clicked) {
            editor.draft.paint_line(editor.brush, *last_painted_,
                                    draft_point_at(viewport_.placement(), pointer.pointer));
        }
        editor.draft.end_stroke();
        last_painted_.reset();
    }
    if (pointer.wheel != 0) {
        viewport_.zoom_by(pointer.wheel, pointer.pointer);
    }
    if (pointer.hovered && pointer.motion != Point()) {
        cursor_.reset();
    }
}

void EditBoard::obey_keys(Editor& editor) {
    const auto move = [&](Key key, GridPoint step) {
        if (shortcut({key}, "")) {
            cursor_ = cursor_ ? GridPoint{cursor_->x + step.x, cursor_->y + step.y} : GridPoint();
            viewport_.keep_in_sight(square_of_draft(*cursor_));
        }
    };
    move(SDLK_UP, {0, -1});
    move(SDLK_DOWN, {0, 1});
    move(SDLK_LEFT, {-1, 0});
    move(SDLK_RIGHT, {1, 0});
    const bool paint = shortcut({SDLK_SPACE}, "Paint at the cursor, which the arrow keys move");
    if (!cursor_) {
        return;
    }
    const Grid& grid = editor.draft.grid();
    cursor_ = {std::clamp(cursor_->x, 0, grid.width() - 1),
               std::clamp(cursor_->y, 0, grid.height() - 1)};
    if (paint) {
        editor.draft.paint_line(editor.brush, *cursor_, *cursor_);
        editor.draft.end_stroke();
    }
}

}  // namespace sokoscope::ui
