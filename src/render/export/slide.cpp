#include "render/export/slide.h"

#include <SDL_render.h>

#include <algorithm>
#include <cmath>

#include "core/words.h"
#include "journal/words.h"
#include "render/board_painter.h"
#include "render/solver_scenes.h"

namespace sokoscope {

SlidePainter::SlidePainter(const Slide& first, int board_pixels, const Theme& theme)
    : theme_(theme),
      layout_(layout_for(first, board_pixels)),
      canvas_(static_cast<int>(layout_.whole.width), static_cast<int>(layout_.whole.height)),
      stamps_(canvas_.renderer()) {}

SlidePainter::Layout SlidePainter::layout_for(const Slide& slide, int board_pixels) {
    const int side = std::max(slide.scene.width, slide.scene.height);
    const int tile = std::clamp(board_pixels / side, board_pixels / 70, board_pixels / 8);
    const float line = std::round(static_cast<float>(board_pixels) / 14);
    const float margin = std::round(line / 2);
    const float title_height = slide.title.empty() ? 0 : line + margin / 2;
    const float figures_height = slide.figures.empty() ? 0 : 2 * line;
    auto width = static_cast<float>(
        std::max(tile * slide.scene.width, slide.title.empty() ? 0 : board_pixels * 7 / 8));
    auto height = static_cast<float>(tile * slide.scene.height);
    if (slide.map) {
        width = std::round(1.25F * static_cast<float>(slide.map->image.width));
        height = static_cast<float>(slide.map->image.height) + line;
    }

    const float words_height = 2.3F * line;
    if (slide.companion) {
        width = 2 * width + line;
        height = std::max(height, 6 * line) + words_height;
    }
    Layout layout{
        {0, 0, width + 2 * margin, std::ceil(height + title_height + figures_height + 2 * margin)}};
    Rect rest = layout.whole.inset(margin);
    layout.title = rest.cut_top(title_height);
    layout.title.height = line;
    layout.figures = rest.cut_bottom(figures_height);
    layout.figures.cut_top(margin);
    if (slide.map) {
        layout.caption = rest.cut_top(line / 2, line / 2);
        layout.map = Rect(rest).cut_right(rest.height);
        rest = rest.cut_left(0.29F * rest.height).cut_bottom(0.29F * rest.height);
    }
    if (slide.companion) {
        layout.caption = rest.cut_bottom(words_height).cut_bottom(words_height - margin);
        layout.map = rest.cut_right((rest.width - line) / 2, line);
    }
    layout.board = fit_board(slide.scene.width, slide.scene.height, rest, static_cast<float>(tile));
    return layout;
}

void SlidePainter::paint_disc(Point centre, float radius, Colour colour) {
    // The shape of the player is a disc that fills 0.68 of its square.
    const float side = 2 * radius / 0.68F;
    stamps_.shape(Shape::player, Rect{centre.x, centre.y}.centred(side, side), colour);
}

void SlidePainter::paint_line(std::span<const Point> points, float width, Colour colour) {
    for (std::size_t next = 1; next < points.size(); ++next) {
        const Point along = points[next] - points[next - 1];
        const int steps = static_cast<int>(std::ceil(std::hypot(along.x, along.y)));
        for (int step = 0; step < steps; ++step) {
            paint_disc(
                points[next - 1] + along * (static_cast<float>(step) / static_cast<float>(steps)),
                width / 2, colour);
        }
    }
}

void SlidePainter::paint_map(const Slide::Map& map) {
    const Point corner{std::round(layout_.map.x), std::round(layout_.map.y)};
    const SDL_Rect target{static_cast<int>(corner.x), static_cast<int>(corner.y), map.image.width,
                          map.image.height};
    const auto texture = make_texture(canvas_.renderer(), map.image);
    SDL_RenderCopy(canvas_.renderer(), texture.get(), nullptr, &target);

    for (MapMarks::Stroke line : map.marks.lines) {
        for (Point& point : line.points) {
            point = point + corner;
        }
        paint_line(line.points, line.width, line.colour);
    }
    const float size = 0.38F * layout_.title.height;
    for (const MapMarks::Label& label : map.marks.labels) {
        const Point centre = label.centre + corner;
        const Rect pill = Rect{centre.x, centre.y}.centred(
            size * (0.56F * static_cast<float>(label.text.size()) + 0.8F), 1.5F * size);
        stamps_.fill(pill, theme_.background.faded(0.9F));
        stamps_.lettering(label.text, pill, size, label.colour);
    }
    for (const MapMarks::Disc& mark : map.marks.discs) {
        paint_disc(mark.centre + corner, mark.radius, mark.colour);
    }
    stamps_.lettering(map.caption, layout_.caption, size, theme_.muted);
}

void SlidePainter::paint_companion(const Slide::Companion& companion) {
    const float size = 0.4F * layout_.title.height;
    const auto letters = static_cast<std::size_t>(layout_.caption.width / (0.5F * size));
    Rect rest = layout_.caption;
    for (std::string_view words = companion.words; !words.empty();) {
        const std::size_t end = words.size() <= letters ? words.size() : words.rfind(' ', letters);
        stamps_.lettering(words.substr(0, end), rest.cut_top(1.4F * size), size, theme_.text);
        words.remove_prefix(std::min(end, words.size() - 1) + 1);
    }
    if (companion.space) {
        paint_space(*companion.space);
    } else {
        paint_board(stamps_, companion.scene,
                    fit_board(companion.scene.width, companion.scene.height, layout_.map,
                              layout_.board.tile),
                    layout_.whole, theme_);
    }
}

void SlidePainter::paint_space(const journal::Space& space) {
    const float size = 0.36F * layout_.title.height;
    Rect area = layout_.map;
    stamps_.lettering("Feature space. Up: regions of floor", area.cut_top(1.8F * size), size,
                      theme_.muted);
    stamps_.lettering(journal::axis_of(space.course), area.cut_bottom(1.8F * size), size,
                      theme_.muted);
    const Rect below = area.cut_bottom(1.5F * size);
    const Rect left = area.cut_left(2 * size);
    const FeatureGrid grid(space, area, 1.3F * size);
    for (const FeatureGrid::Square& square : grid.bottom_row()) {
        stamps_.lettering(std::to_string(square.first.packed),
                          {square.area.x, below.y, square.area.width, below.height}, size,
                          theme_.muted);
    }
    for (const FeatureGrid::Square& square : grid.left_column()) {
        stamps_.lettering(std::to_string(square.first.regions),
                          {left.x, square.area.y, left.width, square.area.height}, size,
                          theme_.muted);
    }
    for (const FeatureGrid::Square& square : grid.squares()) {
        stamps_.fill(square.area, square.positions == 0 ? theme_.panel : colour_of(square, theme_));
        if (square.positions > 0 && square.area.height >= 2.4F * size) {
            stamps_.lettering(abbreviated(square.positions), Rect(square.area).cut_top(1.5F * size),
                              size, theme_.text);
        }
    }
    const Rect goal = grid.bottom_row().back().area;
    stamps_.fill(goal, theme_.good.faded(0.45F));
    std::vector<Point> line;
    const Colour colour = space.has_won ? theme_.good : theme_.text;
    for (const journal::Place place : space.line) {
        paint_disc(line.emplace_back(grid.rect_of(place).centre()), size / 4, colour);
    }
    paint_line(line, size / 6, colour);
    if (space.has_won) {
        paint_line(std::array{line.back(), goal.centre()}, size / 12, colour);
    }
}

Image SlidePainter::paint(const Slide& slide) {
    canvas_.clear(theme_.background);
    if (slide.map) {
        paint_map(*slide.map);
    }
    if (slide.companion) {
        paint_companion(*slide.companion);
    }
    paint_board(stamps_, slide.scene, layout_.board, layout_.whole, theme_);
    const float line = layout_.title.height;
    if (!slide.title.empty()) {
        stamps_.lettering(slide.title, layout_.title, 0.62F * line, theme_.text);
    }
    const int count = static_cast<int>(slide.figures.size());
    for (int i = 0; i < count; ++i) {
        const Slide::Figure& figure = slide.figures[i];
        Rect column = layout_.figures.column(i, count, line / 4);
        stamps_.lettering(figure.name, column.cut_top(0.6F * line), 0.45F * line, theme_.muted);
        stamps_.lettering(figure.value, column, 0.7F * line, figure.colour);
    }
    return canvas_.image();
}

}  // namespace sokoscope
