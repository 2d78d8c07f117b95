#include "ui/kit/bottom_bar.h"

#include <algorithm>

#include "ui/kit/deck.h"
#include "ui/kit/draw.h"

namespace sokoscope::ui {

BottomBar::BottomBar(Rect area, int buttons) : buttons_(buttons) {
    draw_box(area, theme().panel);
    if (compact()) {
        Rect row = area.cut_bottom(px(sizes::bottom_bar));
        if (layout() == Layout::sideways_phone) {
            area = row;
            row = area.cut_right(Deck::column_width(area.right()));
        } else {
            area.y += px(4);
        }
        shared_row_ = row.centred(row.width - 2 * px(sizes::gap), control_height());
        rest_ = area.inset(px(12), 0);
    } else {
        rest_ = area.centred(area.width - px(36), px(36));
    }
}

Rect BottomBar::next_place(float width) {
    return compact() ? shared_row_.column(placed_++, buttons_, px(sizes::gap) - px(2))
                     : rest_.cut_left(width, px(8));
}

bool BottomBar::button(std::string_view label, Action action) {
    return ui::button(next_place(button_width(label)), label, action);
}

bool BottomBar::spare_button(std::string_view label, Action action) {
    return compact() ? ui::button({}, label, action) : button(label, action);
}

bool BottomBar::timeline(std::string_view name, double& share, std::string_view words,
                         std::string_view widest, double step) {
    announce(words);
    if (rest_.height < px(20) || rest_.width < px(40)) {
        return false;
    }
    const Font font = sentence_font();
    // The slider comes first where there is no room for both.
    if (const float width = text_width(widest, font) + px(4); width + px(70) <= rest_.width) {
        draw_text(rest_.cut_right(width, px(10)), words, {font, theme().muted, Align::right});
    }
    return slider(rest_, name, share, step);
}

}  // namespace sokoscope::ui
