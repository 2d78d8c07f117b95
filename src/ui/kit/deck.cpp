#include "ui/kit/deck.h"

#include <algorithm>

#include "ui/kit/draw.h"
#include "ui/kit/widgets.h"

namespace sokoscope::ui {

Rect Deck::draw(Rect area, const std::vector<Sheet>& sheets, float bar_height,
                const std::function<void(Rect)>& draw_bar) {
    const float margin = px(8);
    const bool sideways = area.width > px(560) && area.width > 1.3F * area.height;
    Rect column = sideways ? area.cut_right(std::min(px(390), area.width * 0.55F)) : area;
    const Rect bar = column.cut_bottom(bar_height);
    if (sheets.size() > 1) {
        draw_tabs(column.cut_bottom(control_height()), sheets);
    }
    const Sheet& sheet = sheets[std::min(shown_, sheets.size() - 1)];
    column = column.inset(margin);
    if (sideways) {
        area = area.inset(margin);
    } else {
        const float spare = column.height - column.width - px(48);
        const float height = std::clamp(spare, sheet.least_height, sheet.most_height);
        area = column;
        column = area.cut_bottom(std::min(height, area.height * 0.68F), margin);
    }
    sheet.draw(column);
    if (draw_bar) {
        draw_bar(bar);
    }
    return area;
}

void Deck::draw_tabs(Rect row, const std::vector<Sheet>& sheets) {
    draw_box(row, theme().panel);
    draw_box({row.x, row.bottom() - 1, row.width, 1}, theme().line);
    for (std::size_t index = 0; index < sheets.size(); ++index) {
        Rect tab = row.column(static_cast<int>(index), static_cast<int>(sheets.size()));
        if (button(tab, sheets[index].title, {.look = Look::bare})) {
            shown_ = index;
        }
        const bool shown = index == shown_;
        draw_text(tab, sheets[index].title,
                  {shown ? Font::strong : Font::body, shown ? theme().accent : theme().muted,
                   Align::centre});
        if (shown) {
            draw_box(tab.cut_top(px(3)).inset(px(20), 0), theme().accent, px(2));
        }
    }
}

}  // namespace sokoscope::ui
