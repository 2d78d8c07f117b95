#include <fmt/format.h>

#include <cmath>

#include "core/words.h"
#include "ui/kit/draw.h"
#include "ui/kit/field.h"
#include "ui/kit/panel.h"
#include "ui/kit/popup.h"
#include "ui/watch/panels.h"

namespace sokoscope::ui {
namespace {

void draw_run_to_menu(Watch& watch, Rect area) {
    const Record& search = watch.search();
    if (Menu menu{area,
                  "Run to…",
                  px(260),
                  {.help = "Run to a chosen rule's next prune, or to an expansion"}}) {
        heading("The next prune by");
        for (const Rule rule : all_rules) {
            if (menu.item(title_of(rule), search.active_rules().contains(rule) && !watch.ended())) {
                watch.run_to(next_prune(search, rule));
            }
        }
        add_space(px(6));
        heading("Expansion number");
        if (auto number = static_cast<double>(search.counters().expanded);
            number_field(next_row(px(32), 0), "Expansion number", number)) {
            watch.run_to(Search::at_expansion(static_cast<std::uint64_t>(number)));
            menu.close();
        }
    }
}

// While a solution plays, the space bar and the arrows belong to it.
void draw_search_buttons(Watch& watch, Rect& bar) {
    const Record& search = watch.search();
    const bool keys_are_free = watch.playback() == nullptr;
    const bool can_go_on = !watch.ended();
    const auto key = [&](SDL_Keycode code) { return keys_are_free ? Key(code) : Key(); };

    if (button_from_left(bar, "Reset", {SDLK_r, "Start the search again"})) {
        watch.reset();
    }
    if (button_from_left(bar, "Back",
                         {key(SDLK_LEFT), "Undo one expansion", search.counters().expanded > 0})) {
        watch.step_back();
    }
    if (button(bar.cut_left(px(84), px(8)), watch.running() ? "Pause" : "Run",
               {key(SDLK_SPACE), "Run or pause", can_go_on, Look::primary})) {
        watch.set_running(!watch.running());
    }
    if (button_from_left(bar, "Step", {key(SDLK_RIGHT), "Make one expansion", can_go_on})) {
        watch.step();
    }
    if (button_from_left(bar, "Layer", {SDLK_l, "Run to the next layer", can_go_on})) {
        watch.run_to(next_layer(search));
    }
    if (button_from_left(
            bar, "Next prune",
            {SDLK_p, "Run to the next prune", can_go_on && !search.active_rules().empty()})) {
        watch.run_to(next_prune(search));
    }
    draw_run_to_menu(watch, bar.cut_left(button_width("Run to…"), px(16)));
}

}  // namespace

void draw_transport(Watch& watch, Rect area) {
    draw_box(area, theme().panel);
    Rect bar = area.centred(area.width - px(36), px(36));
    draw_search_buttons(watch, bar);

    const Record& search = watch.search();
    const std::uint64_t expanded = search.counters().expanded;
    const char* doing = watch.ended() ? "Ended" : watch.running() ? "Running" : "Paused";
    const std::string status = fmt::format("{} · {} expanded", doing, with_commas(expanded));
    // The width goes by the furthest expansion, so the timeline holds still under the pointer.
    const float width = text_width("Running ·  expanded") +
                        text_width(std::string(with_commas(search.furthest()).size(), '4'));
    draw_text(bar.cut_right(width, px(10)), status, {Font::body, theme().muted, Align::right});

    const auto furthest = static_cast<double>(search.furthest());
    if (double share = furthest == 0 ? 0 : static_cast<double>(expanded) / furthest;
        slider(bar, "Timeline", share)) {
        watch.seek(std::llround(share * furthest));
    }
    if (shortcut({SDLK_HOME}, "Go to the start of the timeline")) {
        watch.seek(0);
    }
    if (shortcut({SDLK_END}, "Go to its end")) {
        watch.seek(search.furthest());
    }
}

}  // namespace sokoscope::ui
