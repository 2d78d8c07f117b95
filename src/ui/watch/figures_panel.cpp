#include <fmt/format.h>

#include <string>

#include "core/words.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/widgets.h"
#include "ui/watch/panels.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

void draw_bookkeeping(const Watch& watch, Rect area) {
    const Counters counters = watch.search().counters();
    const bool forgets = deepens(watch.search().options().algorithm);
    const TextStyle quiet = note_style();
    // The other kinds of successor have their numbers on the cards and beside the switches.
    draw_text(area.cut_top(px(20)), with_commas(counters.generated) + " generated");
    draw_text(area.cut_top(px(18), px(6)),
              forgets ? abbreviated(counters.cut_off) + " of them cut off at the bound"
                      : "each new, a duplicate or pruned",
              quiet);
    draw_box(area.cut_top(1, px(6)), theme().line);
    const auto speed =
        static_cast<std::uint64_t>(watch.running() ? watch.states_a_second() + 0.5 : 0);
    draw_text(area.cut_top(px(18)),
              fmt::format("{} {}a second · {}{}", abbreviated(speed), forgets ? "" : "states ",
                          byte_size(counters.memory_bytes), forgets ? " of history" : ""),
              quiet);
}

void draw_charts_page(const Watch& watch, Rect area) {
    if (shows_more()) {
        draw_bookkeeping(watch, area.cut_bottom(px(70), px(8)));
    }
    const bool room_for_both = area.height >= px(200);
    draw_growth_chart(watch.search(), room_for_both ? area.row(0, 2, px(6)) : area);
    if (room_for_both) {
        draw_layer_chart(watch.search(), area.row(1, 2, px(6)));
    }
}

}  // namespace

void draw_figures_panel(Watch& watch, Workspace& workspace, Page& page, Rect area) {
    const Panel panel("figures", area);
    if (workspace.presenting && !compact()) {
        // The set-up panel, which says so otherwise, is hidden.
        draw_text(next_row(line_height(Font::strong), px(2)), title_of(watch.options()),
                  {Font::strong});
    }
    // On a phone the counters are on another sheet, and the pages' tabs stay in sight.
    if (!compact()) {
        add_space(px(4));
        draw_counter_cards(watch, workspace.settings.overlays,
                           next_row(px(sizes::counters), px(10)));
    }
    {
        const MainAction tabs;
        if (shows_more() || presenting() || page > Page::code) {
            segmented(tabs.row(), {"Charts", "Code", "Queue", "State"}, page);
        } else {
            segmented(tabs.row(), {"Charts", "Code"}, page);
        }
    }
    if (compact()) {
        scroll_to_top_for(std::to_string(static_cast<int>(page)));
    }
    if (shortcut({SDLK_c}, "Next page: charts, code, queue, state")) {
        page = page == Page::state ? Page::charts : static_cast<Page>(static_cast<int>(page) + 1);
    }
    Rect rest = compact() && page != Page::state ? next_row(px(sizes::least_figure) + px(10), 0)
                                                 : remaining_area();
    switch (page) {
        case Page::charts: draw_charts_page(watch, rest); break;
        case Page::code:
            if (rest.height > px(330)) {
                draw_paragraph(
                    rest.cut_bottom(px(40)),
                    "↑ and ↓ go through the successors, and light the line that decided each.",
                    note_style());
            }
            draw_pseudocode(watch, rest);
            break;
        case Page::queue: draw_queue_page(watch, workspace.settings.overlays, rest); break;
        case Page::state: draw_inspector(watch, workspace); break;
    }
}

}  // namespace sokoscope::ui
