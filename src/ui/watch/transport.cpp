#include <fmt/format.h>

#include <cmath>

#include "core/words.h"
#include "ui/kit/bottom_bar.h"
#include "ui/kit/field.h"
#include "ui/kit/panel.h"
#include "ui/kit/popup.h"
#include "ui/watch/panels.h"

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
    const bool keys_are_free = watch.playback() == nullptr;
    const bool can_go_on = !watch.ended();
    const auto key = [&](SDL_Keycode code) { return keys_are_free ? Key(code) : Key(); };

    const bool resets = bar.button("Reset", {SDLK_r, "Start the search again"});
    if (resets) {
        watch.reset();
    }
    if (bar.button("Back",
                   {key(SDLK_LEFT), "Undo one expansion", search.counters().expanded > 0})) {
        watch.step_back();
    }
    if (button(bar.next_place(px(84)), watch.running() ? "Pause" : "Run",
               {key(SDLK_SPACE), "Run or pause", can_go_on, Look::primary})) {
        watch.set_running(!watch.running());
    }
    if (bar.button("Step", {key(SDLK_RIGHT), "Make one expansion", can_go_on})) {
        watch.step();
    }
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

bool draw_transport(Watch& watch, Rect area) {
    BottomBar buttons(area, 5);
    const bool was_reset = draw_search_buttons(watch, buttons);
    const Record& search = watch.search();
    const std::uint64_t expanded = search.counters().expanded;
    const char* doing = watch.unrecorded() != nullptr ? "History"
                        : watch.ended()               ? "Ended"
                        : watch.running()             ? "Running"
                                                      : "Paused";
    const std::string status = fmt::format("{} · {} expanded", doing, with_commas(expanded));
    const std::string widest = fmt::format("Running · {} expanded",
                                           std::string(with_commas(search.furthest()).size(), '4'));
    const auto furthest = static_cast<double>(search.furthest());
    if (double share = furthest == 0 ? 0 : static_cast<double>(expanded) / furthest;
        buttons.timeline("Timeline", share, status, widest)) {
        watch.seek(std::llround(share * furthest));
    }
    if (shortcut({SDLK_HOME}, "Go to the start of the timeline")) {
        watch.seek(0);
    }
    if (shortcut({SDLK_END}, "Go to its end")) {
        watch.seek(search.furthest());
    }
    return was_reset;
}

}  // namespace sokoscope::ui
