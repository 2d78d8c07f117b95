
#include <algorithm>
#include <cmath>

#include "ui/kit/bottom_bar.h"
#include "ui/kit/draw.h"
#include "ui/solver/solver_views.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

using journal::Discovery;

// A mark for each discovery, as far as they can be told apart.
void draw_discoveries(const SolverRun& run, Rect slider) {
    const std::vector<journal::Page>& pages = run.journal().pages;
    const Rect track = slider.inset(px(9), 0);
    const auto x_of = [&](std::size_t page) {
        return track.x + track.width * static_cast<float>(page) /
                             static_cast<float>(std::max<std::size_t>(pages.size() - 1, 1));
    };
    const float knob = x_of(run.page_index());
    float last_mark = 0;
    for (std::size_t page = 0; page < pages.size(); ++page) {
        const Discovery discovery = pages[page].discovery;
        const float x = x_of(page);
        if (discovery < Discovery::deadlock || std::abs(x - knob) < px(11) ||
            x < last_mark + px(discovery == Discovery::deadlock ? 14
                               : discovery == Discovery::phase  ? 4
                                                                : 0)) {
            continue;
        }
        const bool is_small = discovery == Discovery::deadlock;
        last_mark = x;
        draw_box(Rect{x, track.centre().y}.centred(px(3), px(is_small ? 14 : 22)),
                 is_small                        ? theme().bad
                 : discovery == Discovery::plan  ? theme().frontier
                 : discovery == Discovery::phase ? theme().duplicate
                                                 : theme().good,
                 px(1));
    }
}

void draw_solver_timeline(SolverRun& run, BottomBar& bar) {
    const char* doing = run.ended() ? "Ended" : run.running() ? "Running" : "Paused";
    if (const auto page =
            draw_timeline(bar, run.page_index(), run.journal().pages.size() - 1, doing,
                          run.page().totals.counters.expanded, run.journal().expanded())) {
        run.seek(*page);
    }
    if (bar.rest().height >= px(20) && bar.rest().width >= px(40)) {
        draw_discoveries(run, bar.rest());
    }
}

}  // namespace

// While the final solution is shown, the space bar and the arrows belong to it.
bool draw_solver_transport(SolverRun& run, Rect area) {
    BottomBar bar(area, 5);
    const bool can_go_on = !run.ended();
    const bool keys_are_free =
        can_go_on || run.view() != SolverView::result || run.playback() == nullptr;
    const bool resets = bar.button("Reset", {SDLK_r, "Start the solver again"});
    draw_run_buttons(run, bar, "one step", run.page_index() > 0, keys_are_free);
    if (bar.spare_button(
            "Next discovery",
            {SDLK_n, "Run to the next plan, deadlock, record or solution", can_go_on}) ||
        (presenting() && shortcut({SDLK_PAGEDOWN}, "The next discovery"))) {
        run.run_to_discovery();
    }
    if (presenting() && shortcut({SDLK_PAGEUP}, "The discovery before")) {
        run.back_to_discovery();
    }
    if (bar.button("Finish", {SDLK_END, "Run flat out to the result", can_go_on})) {
        run.choose_view(std::nullopt);
        run.run_to(SolverRun::the_end);
    }
    bar.rest().cut_left(compact() ? 0 : px(8));
    draw_solver_timeline(run, bar);
    return resets;
}

}  // namespace sokoscope::ui
