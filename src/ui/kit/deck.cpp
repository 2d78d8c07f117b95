#include "ui/kit/deck.h"

#include <algorithm>
#include <utility>

#include "ui/kit/draw.h"
#include "ui/kit/widgets.h"

namespace sokoscope::ui {

Rect Deck::draw(Rect area, const std::vector<Sheet>& sheets, float bar_height,
                const std::function<void(Rect)>& draw_bar) {
    const float margin = px(8);
    const bool sideways = area.width > px(560) && area.width > 1.3F * area.height;
    Rect column = sideways ? area.cut_right(std::min(px(390), area.width * 0.55F)) : area;
    const Rect bar = column.cut_bottom(bar_height);
    const bool can_fold = sheets.size() > 1 && !sideways;
    if (sheets.size() > 1) {
        draw_tabs(column.cut_bottom(control_height()), sheets);
    }
    folded_ = folded_ && can_fold;
    const Sheet& sheet = sheets[std::min(shown_, sheets.size() - 1)];
    column = column.inset(margin);
    area = sideways ? area.inset(margin) : column;
    if (sideways) {
        sheet.draw(column);
    } else if (!folded_) {
        const float spare = area.height - area.width - px(48);
        const float height = std::clamp(spare, sheet.least_height, sheet.most_height);
        sheet.draw(area.cut_bottom(std::min(height, area.height * 0.68F), margin));
    }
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
            folded_ = std::exchange(shown_, index) == index && !folded_;
        }
        const bool shown = index == shown_ && !folded_;
        draw_text(tab, sheets[index].title,
                  {shown ? Font::strong : Font::body, shown ? theme().accent : theme().muted,
                   Align::centre});
        if (shown) {
            draw_box(tab.cut_top(px(3)).inset(px(20), 0), theme().accent, px(2));
        }
    }
}

}  // namespace sokoscope::ui
