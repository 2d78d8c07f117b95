#include "ui/kit/viewport.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/kit/draw.h"
#include "ui/kit/rulers.h"
#include "ui/kit/touch.h"
#include "ui/kit/widgets.h"

namespace sokoscope::ui {
namespace {

constexpr float viewport_zoom_step = 1.3F;

float largest_viewport_tile() {
    return px(104);
}

}  // namespace

void Viewport::lay_out(Rect area, int columns, int rows) {
    const Point size{static_cast<float>(columns), static_cast<float>(rows)};
    zoom_ = size == size_ ? zoom_ : 1;
    size_ = size;
    area = area_ = inside_rulers(area);
    fitted_tile_ = fit_board(columns, rows, area, largest_viewport_tile()).tile;
    if (const std::optional<Pinch> pinch = pinch_in(area)) {
        centre_ = centre_ - pinch->pan * (1 / tile());
        zoom_by(std::log(pinch->zoom) / std::log(viewport_zoom_step), pinch->centre);
    }
    keep_board_in_area();
}

bool Viewport::draw_buttons(Rect& bar) {
    const float before = zoom_;
    const bool zoomed = zoom_ > 1;
    // A pinch does the work of the other two.
    const float step_width = compact() ? 0 : px(30);
    if (button(bar.cut_right(step_width), "+",
               {SDLK_PLUS, "Zoom in", tile() < largest_viewport_tile(), Look::quiet})) {
        zoom_by(1, area_.centre());
    }
    if (button(bar.cut_right(compact() && !zoomed ? 0 : touchable(40)), "Fit",
               {SDLK_0, "Show the whole board", zoomed, Look::quiet})) {
        zoom_ = 1;
    }
    if (button(bar.cut_right(step_width), "−", {SDLK_MINUS, "Zoom out", zoomed, Look::quiet})) {
        zoom_by(-1, area_.centre());
    }
    // Where there is room, what remains of the bar stays centred over the board.
    bar.cut_left(bar.width > px(480) ? px(100) : 0);
    keep_board_in_area();
    return zoom_ != before;
}

void Viewport::zoom_by(float steps, Point anchor) {
    const Point offset = anchor - area_.centre();
    const Point under_anchor = centre_ + offset * (1 / tile());
    zoom_ = std::clamp(zoom_ * std::pow(viewport_zoom_step, steps), 1.0F,
                       std::max(1.0F, largest_viewport_tile() / fitted_tile_ + 0.01F));
    centre_ = under_anchor - offset * (1 / tile());
    keep_board_in_area();
}

void Viewport::drag(bool held, Point pointer) {
    if (held && held_at_) {
        centre_ = centre_ - (pointer - *held_at_) * (1 / tile());
    }
    held_at_ = held ? std::optional(pointer) : std::nullopt;
    keep_board_in_area();
}

void Viewport::keep_in_sight(Point square) {
    const Point middle = square + Point{0.5F, 0.5F};
    const Point reach = Point{area_.width, area_.height} * (0.3F / tile());
    centre_ = {std::clamp(centre_.x, middle.x - reach.x, middle.x + reach.x),
               std::clamp(centre_.y, middle.y - reach.y, middle.y + reach.y)};
    keep_board_in_area();
}

Placement Viewport::placement() const {
    const Point origin = area_.centre() - centre_ * tile();
    return {{std::round(origin.x), std::round(origin.y)}, tile()};
}

void Viewport::draw(BoardScene scene) const {
    draw_rulers(placement(), scene.width, scene.height, area_);
    draw_board(std::move(scene), placement(), area_);
}

float Viewport::tile() const {
    return std::max(fitted_tile_, std::floor(fitted_tile_ * zoom_));
}

void Viewport::keep_board_in_area() {
    const auto confine = [&](float centre, float squares, float pixels) {
        const float half = std::min(pixels / tile(), squares) / 2;
        return std::clamp(centre, half, squares - half);
    };
    centre_ = {confine(centre_.x, size_.x, area_.width), confine(centre_.y, size_.y, area_.height)};
}

}  // namespace sokoscope::ui
