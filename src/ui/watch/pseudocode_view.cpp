#include <algorithm>

#include "model/watch/pseudocode.h"
#include "ui/kit/draw.h"
#include "ui/kit/text.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {

void draw_pseudocode(const Watch& watch, Rect area) {
    const std::vector<CodeLine> lines = pseudocode_of(watch);
    const float row_height = std::min(px(28), area.height / static_cast<float>(lines.size()));
    const bool is_deep = std::ranges::max(lines, {}, &CodeLine::indent).indent > 2;
    const Font font = area.width < px(320) || row_height < px(19) ? Font::small : Font::body;
    for (const CodeLine& line : lines) {
        Rect row = area.cut_top(row_height);
        if (line.lit) {
            draw_box(row, theme().accent_soft, px(5));
            draw_box({row.x, row.y, px(3), row.height}, theme().accent);
        }
        row.cut_left(px(8) + px(is_deep ? 11 : 16) * static_cast<float>(line.indent));
        draw_text(row, line.text, {font, line.lit ? theme().text : theme().muted});
    }
}

}  // namespace sokoscope::ui
