#include <fmt/format.h>

#include <cmath>

#include "core/words.h"
#include "ui/kit/bottom_bar.h"
#include "ui/kit/field.h"
#include "ui/kit/panel.h"
#include "ui/kit/popup.h"
#include "ui/watch/panels.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

void draw_run_to_menu(Watch& watch, Rect area) {
    const Record& search = watch.search();
    if (Menu menu{area,
                  area.width < px(60) ? "To…" : "Run to…",
                  px(260),
                  {.help = "Run to a chosen rule's next prune, or to an expansion"}}) {
        if (compact() &&
            menu.item(deepens(search.options().algorithm) ? "The next round" : "The next layer",
                      !watch.ended())) {
            watch.run_to(next_layer(search));
        }
        if (compact() &&
            menu.item("The next prune", !watch.ended() && !search.active_rules().empty())) {
            watch.run_to(next_prune(search));
        }
        heading("The next prune by");
        for (const Rule rule : all_rules) {
            if (menu.item(title_of(rule), search.active_rules().contains(rule) && !watch.ended())) {
                watch.run_to(next_prune(search, rule));
            }
        }
        add_space(px(6));
        heading("Expansion number");
        if (auto number = static_cast<double>(search.counters().expanded);
            number_field(next_row(touchable(32), 0), "Expansion number", number, {0, 1e12})) {
            watch.run_to(Search::at_expansion(static_cast<std::uint64_t>(number)));
            menu.close();
        }
    }
}

// While a solution plays, the space bar and the arrows belong to it.
bool draw_search_buttons(Watch& watch, BottomBar& bar) {
    const Record& search = watch.search();
    const bool can_go_on = !watch.ended();

    const bool resets = bar.button("Reset", {SDLK_r, "Start the search again"});
    if (resets) {
        watch.reset();
    }
    draw_run_buttons(watch, bar, "one expansion", search.now() > 0, watch.playback() == nullptr);
    const std::string_view layer = deepens(search.options().algorithm) ? "Round" : "Layer";
    const Action to_layer{SDLK_l, "Run to the next layer or round", can_go_on};
    const bool has_all = shows_more() || presenting() || compact();
    if (has_all ? bar.spare_button(layer, to_layer) : button({}, layer, to_layer)) {
        watch.run_to(next_layer(search));
    }
    if (bar.spare_button("Next prune", {SDLK_p, "Run to the next prune",
                                        can_go_on && !search.active_rules().empty()})) {
        watch.run_to(next_prune(search));
    }
    if (has_all) {
        draw_run_to_menu(watch, bar.next_place(button_width("Run to…")));
    }
    return resets;
}

}  // namespace

std::optional<std::uint64_t> draw_timeline(BottomBar& bar, std::uint64_t place, std::uint64_t last,
                                           std::string_view doing, std::uint64_t expanded,
                                           std::uint64_t most_expanded) {
    const std::string status = fmt::format("{} · {} expanded", doing, with_commas(expanded));
    const std::string widest =
        fmt::format("Running · {} expanded", std::string(with_commas(most_expanded).size(), '4'));
    const auto length = static_cast<double>(last);
    if (double share = static_cast<double>(place) / std::max(length, 1.0);
        bar.timeline("Timeline", share, status, widest)) {
        return std::llround(share * length);
    }
    return shortcut({SDLK_HOME}, "Go to the start of the timeline") ? std::optional(0U)
                                                                    : std::nullopt;
}

bool draw_transport(Watch& watch, Rect area) {
    BottomBar buttons(area, 5);
    const bool was_reset = draw_search_buttons(watch, buttons);
    const Record& search = watch.search();
    const char* doing = watch.unrecorded() != nullptr ? "History"
                        : watch.ended()               ? "Ended"
                        : watch.running()             ? "Running"
                                                      : "Paused";
    if (const auto place = draw_timeline(buttons, search.now(), search.furthest(), doing,
                                         search.now(), search.furthest())) {
        watch.seek(*place);
    }
    if (shortcut({SDLK_END}, "Go to its end")) {
        watch.seek(search.furthest());
    }
    return was_reset;
}

}  // namespace sokoscope::ui
