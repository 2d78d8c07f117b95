#include <cmath>

#include "core/words.h"
#include "ui/compare/race_views.h"
#include "ui/kit/bottom_bar.h"
#include "ui/kit/text.h"
#include "ui/kit/widgets.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

void draw_race_buttons(Race& race, BottomBar& bar) {
    if (bar.button("Reset", {SDLK_r, "Start the race again"})) {
        race.reset();
    }
    draw_run_buttons(race, bar, "one expansion of each", race.budget() > 0);
    // A slide clicker must not change the level.
    if (presenting() && shortcut({SDLK_PAGEDOWN}, "Run or pause")) {
        race.set_running(!race.running());
    }
    if (presenting() && shortcut({SDLK_PAGEUP}, "Go back to the start")) {
        race.run_to(0);
    }

    if (bar.button("Finish", {SDLK_END, "Run flat out to the end", !race.ended()})) {
        race.run_to(Search::unbounded);
    }
}

void draw_race_pace(Pace& pace, Rect& bar) {
    bar.cut_left(px(8));
    draw_text(bar.cut_left(text_width("Pace"), px(8)), "Pace", muted_style());
    draw_pace_slider(pace, bar.cut_left(px(110), px(20)));
}

}  // namespace

void draw_race_transport(Race& race, Rect area) {
    BottomBar buttons(area, 5);
    draw_race_buttons(race, buttons);
    if (!compact()) {
        draw_race_pace(race.pace, buttons.rest());
    }

    const auto budget_of = [](std::uint64_t expansions) {
        return (compact() ? "" : "Budget: ") + counted(expansions, "expansion", "expansions") +
               " each";
    };
    // Sized for the widest digits, so that the timeline holds still.
    const auto digits = static_cast<int>(std::to_string(race.furthest()).size());
    const auto widest = static_cast<std::uint64_t>(8 * std::pow(10, digits - 1));
    const auto furthest = static_cast<double>(std::max<std::uint64_t>(race.furthest(), 1));
    if (double share = static_cast<double>(race.budget()) / furthest;
        buttons.timeline("Timeline", share, budget_of(race.budget()), budget_of(widest))) {
        race.run_to(std::min<std::uint64_t>(std::llround(share * furthest), race.furthest()));
    }
}

}  // namespace sokoscope::ui
