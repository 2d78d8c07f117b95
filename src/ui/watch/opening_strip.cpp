
#include <fmt/format.h>

#include "core/words.h"
#include "ui/kit/draw.h"
#include "ui/kit/widgets.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {

void draw_opening_strip(const Route& opening, Workspace& workspace, Rect& area) {
    if (opening.empty()) {
        return;
    }
    Rect strip = area.cut_top(control_height(), px(sizes::gap) / 2);
    draw_box(strip, theme().accent_soft, px(8));
    if (button_from_right(strip, "From the start",
                          {.help = "Search from the level's own start", .look = Look::quiet})) {
        workspace.send(workspace.mode, {});
    }
    strip.cut_left(px(12));
    const std::string move = with_commas(opening.size());
    const std::string words = fmt::format("This search starts in mid-game, after move {}.", move);
    announce(words);
    draw_text(strip, text_width(words) <= strip.width ? words : "Starts after move " + move);
}

}  // namespace sokoscope::ui
