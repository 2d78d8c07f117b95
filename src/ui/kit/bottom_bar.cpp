#include "ui/kit/bottom_bar.h"

#include "ui/kit/draw.h"

namespace sokoscope::ui {

float BottomBar::compact_height(bool with_rest) {
    return with_rest ? 2 * control_height() + px(8) : control_height() + px(16);
}

BottomBar::BottomBar(Rect area, int buttons) : buttons_(buttons) {
    draw_box(area, theme().panel);
    if (compact()) {
        area.cut_bottom(px(8));
        shared_row_ = area.cut_bottom(control_height()).inset(px(8), 0);
        rest_ = area.inset(px(14), 0);
    } else {
        rest_ = area.centred(area.width - px(36), px(36));
    }
}

Rect BottomBar::next_place(float width) {
    return compact() ? shared_row_.column(placed_++, buttons_, px(6))
                     : rest_.cut_left(width, px(8));
}

bool BottomBar::button(std::string_view label, Action action) {
    return ui::button(next_place(button_width(label)), label, action);
}

bool BottomBar::spare_button(std::string_view label, Action action) {
    return compact() ? ui::button({}, label, action) : button(label, action);
}

}  // namespace sokoscope::ui
