#include "render/export/slide.h"

#include <SDL_render.h>

#include <algorithm>
#include <cmath>

#include "render/board_painter.h"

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
    layout.board = fit_board(slide.scene.width, slide.scene.height, rest, static_cast<float>(tile));
    return layout;
}

void SlidePainter::paint_map(const Slide::Map& map) {
    const Point corner{std::round(layout_.map.x), std::round(layout_.map.y)};
    const SDL_Rect target{static_cast<int>(corner.x), static_cast<int>(corner.y), map.image.width,
                          map.image.height};
    const auto texture = make_texture(canvas_.renderer(), map.image);
    SDL_RenderCopy(canvas_.renderer(), texture.get(), nullptr, &target);

    const auto disc = [&](Point centre, float radius, Colour colour) {
        // The shape of the player is a disc that fills 0.68 of its square.
        const float side = 2 * radius / 0.68F;
        centre = centre + corner;
        stamps_.shape(Shape::player, Rect{centre.x, centre.y}.centred(side, side), colour);
    };
    for (const MapMarks::Stroke& line : map.marks.lines) {
        for (std::size_t next = 1; next < line.points.size(); ++next) {
            const Point along = line.points[next] - line.points[next - 1];
            const int steps = static_cast<int>(std::ceil(std::hypot(along.x, along.y)));
            for (int step = 0; step < steps; ++step) {
                disc(line.points[next - 1] +
                         along * (static_cast<float>(step) / static_cast<float>(steps)),
                     line.width / 2, line.colour);
            }
        }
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
        disc(mark.centre, mark.radius, mark.colour);
    }
    stamps_.lettering(map.caption, layout_.caption, size, theme_.muted);
}

Image SlidePainter::paint(const Slide& slide) {
    canvas_.clear(theme_.background);
    if (slide.map) {
        paint_map(*slide.map);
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
