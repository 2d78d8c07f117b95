#include "ui/kit/deck.h"

#include <algorithm>
#include <utility>

#include "ui/kit/draw.h"
#include "ui/kit/widgets.h"

namespace sokoscope::ui {

namespace {

float height_of_sheet(const Sheet& sheet, Rect room) {
    const float spare = std::min(room.height - room.width - px(48), 1.5F * sheet.height);
    const float wish = sheet.grows ? std::max(sheet.height, spare) : sheet.height;
    // Above a phone's keyboard there is no room for both, and the field is in the sheet.
    const float least = std::min(px(sizes::sheet) * 0.75F, room.height);
    return std::min(wish, std::max(least, room.height - sheet.least_stage - px(sizes::gap)));
}

}  // namespace

float Deck::column_width(float width) {
    return layout() == Layout::sideways_phone ? std::clamp(width / 2, px(284), px(390)) : width;
}

Rect Deck::draw(Rect area, const std::vector<Sheet>& sheets, const DeckBar& bar) {
    const bool sideways = layout() == Layout::sideways_phone;
    const float gap = px(sizes::gap);
    Rect bar_area;
    if (bar.has_timeline) {
        bar_area = area.cut_bottom(px(sizes::bottom_bar) + px(sizes::timeline));
    }
    Rect column = sideways ? area.cut_right(column_width(area.width)) : area;
    if (bar.draw && !bar.has_timeline) {
        bar_area = column.cut_bottom(px(sizes::bottom_bar));
    }
    if (sheets.size() > 1) {
        draw_tabs(column.cut_bottom(px(sizes::tabs)), sheets);
    }
    folded_ = folded_ && sheets.size() > 1 && !sideways;
    const Sheet& sheet = sheets[std::min(shown_, sheets.size() - 1)];
    column = column.inset(gap);
    if (sideways) {
        area.width += gap;
        area = area.inset(gap);
        sheet.draw(column);
    } else {
        area = column;
        if (!folded_ && sheet.height > 0) {
            sheet.draw(area.cut_bottom(height_of_sheet(sheet, area), gap));
        }
    }
    if (bar.draw) {
        bar.draw(bar_area);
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
