#include "ui/edit/edit_board.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "ui/edit/panels.h"
#include "ui/edit/solution_lines.h"
#include "ui/kit/deadlock_marks.h"
#include "ui/kit/draw.h"
#include "ui/kit/held.h"
#include "ui/kit/widgets.h"

namespace sokoscope::ui {
namespace {

Point square_of_draft(GridPoint point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

// The pointer may be very far away. The limits keep the numbers small enough for an int.
GridPoint draft_point_at(Placement placement, Point pixel) {
    const Point square = placement.square_at(pixel);
    return {static_cast<int>(std::clamp(square.x, -1000.0F, 1000.0F)),
            static_cast<int>(std::clamp(square.y, -1000.0F, 1000.0F))};
}

void mark_findings(BoardScene& scene, const DraftFindings& findings, const Editor& editor) {
    const Board& board = findings.level.board;
    if (findings.diagnosis) {
        mark_diagnosis(scene, board, *findings.diagnosis);
    }
    if (editor.shows_solution) {
        scene.trail =
            trail_of(board, findings.level.start.player, findings.best(Metric::moves).route);
        scene.trail_colour = theme().player.mixed(theme().floor, 0.6F);
    }
    if (editor.shows_unneeded) {
        mark_cells(scene, board, findings.unneeded_floor, Mark::Kind::tint,
                   theme().wall.faded(0.5F));
        mark_cells(scene, board, findings.unneeded_floor, Mark::Kind::cross, theme().muted);
        mark_cells(scene, board, findings.unmoved_boxes, Mark::Kind::outline, theme().text);
    }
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
    if (const DraftFindings* findings = editor.checker().now()) {
        mark_findings(scene, *findings, editor);
    }
    return scene;
}

void draw_selection(GridArea selection, Placement placement) {
    Rect area = placement.rect_of(square_of_draft(selection.first));
    area.width *= static_cast<float>(selection.width());
    area.height *= static_cast<float>(selection.height());
    draw_box(area, theme().accent.faded(0.2F));
    draw_outline(area, theme().accent, 0, px(3));
}

}  // namespace

void EditBoard::draw(Rect area, Editor& editor) {
    Rect head = area.cut_top(px(sizes::board_bar)).cut_top(px(36));
    area.cut_bottom(px(6));
    viewport_.lay_out(area.inset(px(6), 0), editor.draft.grid().width(),
                      editor.draft.grid().height());
    if (compact()) {
        draw_tool_strip(head, editor.toolbox);
    }
    viewport_.draw_buttons(head);

    if (editor.toolbox.selection() &&
        button_from_right(head, "Clear", {SDLK_DELETE, "Clear the selection"})) {
        editor.toolbox.clear_selection();
    }

    const Touch pointer = touch(area, "Board", Control::Kind::area);
    obey_mouse(pointer, editor);
    obey_keys(editor);

    BoardScene scene = scene_of_draft(editor);
    std::string words(how_to_use(editor.toolbox));
    const GridPoint aim = cursor_.value_or(draft_point_at(viewport_.placement(), pointer.pointer));
    if ((cursor_ || pointer.hovered) && editor.draft.grid().contains(aim.x, aim.y)) {
        scene.marks.push_back({Mark::Kind::outline, square_of_draft(aim), theme().accent});
        const std::string place = fmt::format("Row {}, column {}", aim.y + 1, aim.x + 1);
        const std::string both = place + " · " + words;
        words = !cursor_ && text_width(both) < head.width ? both : place;
    }
    const Rect sheet = viewport_.placement().rect_of(scene);
    viewport_.draw(std::move(scene));
    draw_text(head, words, {compact() ? Font::small : Font::body, theme().muted, Align::centre});
    const Clip clip(area.inset(0, -px(6)));
    draw_outline(sheet.inset(-px(1)), theme().line);
    if (const DraftFindings* findings = editor.checker().now();
        findings != nullptr && editor.shows_solution) {
        draw_solution_lines(findings->level, findings->best(Metric::moves).route,
                            viewport_.placement());
    }
    if (const auto selection = editor.toolbox.selection()) {
        draw_selection(*selection, viewport_.placement());
    }
}

void EditBoard::obey_mouse(const Touch& pointer, Editor& editor) {
    const bool panning = pointer.right_held && middle_button_held();
    viewport_.drag(panning, pointer.pointer);
    Toolbox& toolbox = editor.toolbox;
    const GridPoint here = draft_point_at(viewport_.placement(), pointer.pointer);
    const bool rubbing = pointer.right_held && !panning && toolbox.tool() != EditTool::select;
    if (pointer.held || rubbing) {
        if (!std::exchange(dragging_, true)) {
            toolbox.begin(here, pointer.held ? editor.brush : Brush::floor, ctrl_held());
        }
        toolbox.go_on(here);
    } else if (std::exchange(dragging_, false)) {
        // The pointer may have moved on in the very frame in which the button came up.
        if (pointer.clicked) {
            toolbox.go_on(here);
        }
        toolbox.end();
    }
    if (pointer.wheel != 0) {
        viewport_.zoom_by(pointer.wheel, pointer.pointer);
    }
    if (cursor_ && pointer.hovered && pointer.motion != Point()) {
        cursor_.reset();
        if (!dragging_) {
            toolbox.end();
        }
    }
}

void EditBoard::obey_keys(Editor& editor) {
    Toolbox& toolbox = editor.toolbox;
    if (toolbox.selection() && shortcut({SDLK_ESCAPE}, "Drop the selection")) {
        toolbox.choose(toolbox.tool());
    }
    const auto move = [&](Key key, GridPoint step) {
        if (shortcut({key}, "")) {
            cursor_ = cursor_ ? GridPoint{cursor_->x + step.x, cursor_->y + step.y} : GridPoint();
            viewport_.keep_in_sight(square_of_draft(*cursor_));
            toolbox.go_on(*cursor_);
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
        // These two tools need a second corner, and so a second press.
        const bool spans =
            toolbox.tool() == EditTool::rectangle || toolbox.tool() == EditTool::select;
        const bool second = toolbox.in_stroke();
        if (!second) {
            toolbox.begin(*cursor_, editor.brush);
        }
        toolbox.go_on(*cursor_);
        if (second || !spans) {
            toolbox.end();
        }
    }
}

}  // namespace sokoscope::ui
