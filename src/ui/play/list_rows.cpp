#include <array>

#include "ui/kit/draw.h"
#include "ui/kit/touch.h"
#include "ui/play/panels.h"

namespace sokoscope::ui {

void draw_step_arrow(Rect area, Direction direction, Colour colour) {
    constexpr std::array<Point, 4> ways{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    const Point ahead = ways[index_of(direction)] * (area.width / 2);
    const Point aside = Point{ahead.y, -ahead.x} * 0.75F;
    const Point tip = area.centre() + ahead;
    const Point barbs = area.centre() + ahead * 0.25F;
    draw_curve(std::array{area.centre() - ahead, tip}, colour, area.width / 7);
    draw_curve(std::array{barbs + aside, tip, barbs - aside}, colour, area.width / 7);
}

bool list_row(Rect row, std::string_view name, bool is_current) {
    const Touch pointer = touch(row, name, Control::Kind::area);
    if (is_current || pointer.hovered) {
        draw_box(row, is_current ? theme().accent_soft : theme().raised, px(9));
    }
    if (is_current) {
        draw_outline(row.inset(px(1)), theme().accent, px(9), px(2));
    }
    return pointer.clicked;
}

}  // namespace sokoscope::ui
