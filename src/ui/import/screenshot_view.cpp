#include "ui/import/screenshot_view.h"

#include <algorithm>

#include "ui/kit/widgets.h"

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

void ScreenshotView::draw(const Texture& texture, Rect part, Rect area) {
    area_ = area;
    scale_ = zoom_ * std::max(std::min(area.width / part.width, area.height / part.height), 0.001F);
    const auto within = [](float offset, float shown, float room) {
        const float slack = std::max(shown - room, 0.0F) / 2;
        return std::clamp(offset, -slack, slack);
    };
    offset_ = {within(offset_.x, part.width * scale_, area.width),
               within(offset_.y, part.height * scale_, area.height)};
    origin_ = area.centre() + offset_ - part.centre() * scale_;
    texture.draw(part, on_screen(part));
}

void ScreenshotView::draw_buttons(Rect& bar) {
    constexpr float step = 1.5F;
    if (button_from_right(bar, "Zoom in", {SDLK_z, {}, true, Look::quiet})) {
        zoom_by(step, area_.centre());
    }
    if (button_from_right(bar, "Zoom out", {shift(SDLK_z), {}, zoom_ > 1, Look::quiet})) {
        zoom_by(1 / step, area_.centre());
    }
}

void ScreenshotView::zoom_by(float factor, Point anchor) {
    const float zoom = std::clamp(zoom_ * factor, 1.0F, 16.0F);
    const Point from_centre = anchor - area_.centre();
    offset_ = from_centre + (offset_ - from_centre) * (zoom / zoom_);
    zoom_ = zoom;
}

Rect ScreenshotView::on_screen(Rect part) const {
    const Point corner = origin_ + part.corner() * scale_;
    return {corner.x, corner.y, part.width * scale_, part.height * scale_};
}

Point ScreenshotView::in_picture(Point pixel) const {
    return (pixel - origin_) * (1 / scale_);
}

}  // namespace sokoscope::ui
