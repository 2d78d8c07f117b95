#include "render/export/slide.h"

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
    const auto width = static_cast<float>(
        std::max(tile * slide.scene.width, slide.title.empty() ? 0 : board_pixels * 7 / 8));
    const auto height = static_cast<float>(tile * slide.scene.height);

    Layout layout{
        {0, 0, width + 2 * margin, std::ceil(height + title_height + figures_height + 2 * margin)}};
    Rect rest = layout.whole.inset(margin);
    layout.title = rest.cut_top(title_height);
    layout.title.height = line;
    layout.figures = rest.cut_bottom(figures_height);
    layout.figures.cut_top(margin);
    layout.board = fit_board(slide.scene.width, slide.scene.height, rest, static_cast<float>(tile));
    return layout;
}

Image SlidePainter::paint(const Slide& slide) {
    canvas_.clear(theme_.background);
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
