#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/words.h"
#include "journal/words.h"
#include "render/solver_scenes.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/touch.h"
#include "ui/kit/widgets.h"
#include "ui/solver/solver_views.h"

namespace sokoscope::ui {
namespace {

// As many numbers as have room.
void draw_feature_axes(const FeatureGrid& grid, Rect left, Rect below) {
    const TextStyle style = note_style(Align::centre);
    float free_from = below.x;
    for (const FeatureGrid::Square& square : grid.bottom_row()) {
        const std::string number = std::to_string(square.first.packed);
        const Rect label = Rect{square.area.x, below.y, square.area.width, below.height}.centred(
            text_width(number, Font::small) + px(6), below.height);
        if (label.x >= free_from - px(4)) {
            draw_text(label, number, style);
            free_from = label.right() + px(6);
        }
    }
    float free_below = left.bottom() + px(20);
    for (const FeatureGrid::Square& square : grid.left_column()) {
        const Rect label = Rect{left.x, square.area.y, left.width, square.area.height}.centred(
            left.width, line_height(Font::small));
        if (label.bottom() <= free_below) {
            draw_text(label, std::to_string(square.first.regions), style);
            free_below = label.y;
        }
    }
}

Point anchor_of(Rect square) {
    return square.centre() + Point{-0.16F * square.width, 0.14F * square.height};
}

void draw_feature_line(const FeatureGrid& grid, const journal::Space& space, Rect goal) {
    std::vector<Point> points;
    points.reserve(space.line.size());
    for (const journal::Place place : space.line) {
        points.push_back(anchor_of(grid.rect_of(place)));
    }
    const Colour colour = space.has_won ? theme().good : theme().text;
    draw_curve(points, colour, px(2));
    for (const Point point : points) {
        draw_disc(point, std::min(px(4), goal.width / 4), colour);
    }
    // The rest of the way is the last move, or came from the other end.
    if (space.has_won) {
        const Point rest = Point{goal.x, anchor_of(goal).y} - points.back();
        const int dashes = 1 + static_cast<int>(std::hypot(rest.x, rest.y) / px(10));
        const Point dash = rest * (1 / static_cast<float>(dashes));
        for (int index = 0; index < dashes; ++index) {
            const Point from = points.back() + dash * static_cast<float>(index);
            draw_line(from, from + dash * 0.55F, colour, px(2));
        }
    }
}

void draw_feature_square(const FeatureGrid::Square& square) {
    draw_box(square.area, colour_of(square, theme()), std::min(px(3), square.area.width / 4));
    const std::string count = abbreviated(square.positions);
    if (square.positions > 0 && square.area.height >= px(24) &&
        square.area.width >= std::max(text_width(count, Font::small) + px(6), px(24))) {
        draw_text(square.area.inset(px(3), 0).cut_top(line_height(Font::small) + px(2)), count,
                  {Font::small, std::nullopt, Align::right});
    }
}

// By the keyboard, the cells are taken in order.
void read_cell_keys(SolverRun& run) {
    const auto& cells = run.space()->cells;
    const auto chosen = run.cell() ? cells.find(*run.cell()) : cells.end();
    if (shortcut({SDLK_DOWN}, "Show the next cell")) {
        const auto next = chosen == cells.end() ? cells.begin() : std::next(chosen);
        run.choose_cell(next == cells.end() ? std::nullopt : std::optional(next->first));
    } else if (shortcut({SDLK_UP}, "Show the cell before")) {
        run.choose_cell(chosen == cells.begin() ? std::nullopt
                                                : std::optional(std::prev(chosen)->first));
    } else if (run.cell() && shortcut({SDLK_ESCAPE}, "")) {
        run.choose_cell(std::nullopt);
    }
}

}  // namespace

void draw_feature_chart(SolverRun& run, Rect area) {
    const journal::Space& space = *run.space();
    area = draw_plate(area).inset(px(sizes::card_margin), px(sizes::panel_top) - px(4));
    Rect top = area.cut_top(px(20), px(compact() ? 2 : 6));
    const std::string_view up = "↑ Regions of floor";
    draw_text(top.cut_left(text_width(up, Font::small), px(12)), up, note_style());
    if (const std::string_view key =
            "Feature space. Each cell counts its positions. Choose one to see its best.";
        text_width(key, Font::small) <= top.width) {
        draw_text(top, key, note_style(Align::right));
    }
    const std::string across = fmt::format("{} →", journal::axis_of(space.course));
    draw_text(area.cut_bottom(px(18)),
              text_width(across, Font::small) <= area.width ? across : "Packed →",
              note_style(Align::centre));
    const Rect below = area.cut_bottom(px(18));
    const Rect left = area.cut_left(px(22), px(2));
    const FeatureGrid grid(space, area, px(compact() ? 10 : 12));
    draw_feature_axes(grid, left, below);

    const Touch pointer = touch(area, "Feature space", Control::Kind::area);
    std::optional<journal::Place> pointed;
    for (const FeatureGrid::Square& square : grid.squares()) {
        draw_feature_square(square);
        if (square.positions > 0 && square.area.inset(-px(1)).contains(pointer.pointer)) {
            pointed = square.place;
        }
    }
    const Rect goal = grid.bottom_row().back().area;
    draw_outline(goal, theme().good, px(3));
    const std::string_view end = space.course.has_waypoint  ? "there"
                                 : space.course.is_backward ? "start"
                                                            : "solved";
    if (text_width(end, Font::small) + px(4) <= goal.width &&
        goal.height >= line_height(Font::small) && grid.bottom_row().back().positions == 0) {
        draw_text(goal, end, {Font::small, theme().good, Align::centre});
    }
    draw_feature_line(grid, space, goal);
    if (pointer.hovered && pointed) {
        draw_outline(grid.rect_of(*pointed), theme().text, px(3));
    }
    const journal::Step& step = run.page().step;
    if (run.cell() || (step.turn && step.engine == run.engine())) {
        draw_outline(grid.rect_of(run.cell() ? *run.cell() : step.turn->from), theme().frontier,
                     px(3), px(2.5F));
    }
    if (pointer.clicked) {
        run.choose_cell(pointed == run.cell() ? std::nullopt : pointed);
    }
    read_cell_keys(run);
}

}  // namespace sokoscope::ui
