#include "ui/import/screenshot_view.h"

namespace sokoscope::ui {

Rect rect_of(const capture::Lattice& lattice) {
    const auto& [columns, rows] = lattice;
    return {static_cast<float>(columns.start), static_cast<float>(rows.start),
            static_cast<float>(columns.length()), static_cast<float>(rows.length())};
}

Rect rect_of(const capture::Lattice& lattice, int tile) {
    const int columns = lattice.columns.tiles;
    return rect_of(lattice).column(tile % columns, columns).row(tile / columns, lattice.rows.tiles);
}

ScreenshotView::ScreenshotView(const Texture& texture, Rect part, Rect area)
    : zoom_(std::max(std::min(area.width / part.width, area.height / part.height), 0.001F)),
      origin_(area.centre() - part.centre() * zoom_) {
    texture.draw(part, on_screen(part));
}

Rect ScreenshotView::on_screen(Rect part) const {
    const Point corner = origin_ + part.corner() * zoom_;
    return {corner.x, corner.y, part.width * zoom_, part.height * zoom_};
}

Point ScreenshotView::in_picture(Point pixel) const {
    return (pixel - origin_) * (1 / zoom_);
}

}  // namespace sokoscope::ui
