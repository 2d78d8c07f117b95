#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/words.h"
#include "journal/words.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/touch.h"
#include "ui/kit/widgets.h"
#include "ui/solver/solver_views.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

using journal::Phase;

enum class PhaseState : std::uint8_t { ahead, now, done, failed };

void draw_phase_row(std::string_view title, PhaseState state) {
    Rect row = next_row(px(24), 0);
    const Rect sign = row.cut_left(px(14), px(6));
    switch (state) {
        case PhaseState::ahead: draw_marker(sign.centre(), Marker::ring, theme().muted); break;
        case PhaseState::now: draw_disc(sign.centre(), px(5), theme().frontier); break;
        case PhaseState::done: draw_tick(sign.centred(px(16), px(16)), theme().good); break;
        case PhaseState::failed: draw_marker(sign.centre(), Marker::cross, theme().muted); break;
    }
    const bool is_dim = state == PhaseState::ahead || state == PhaseState::failed;
    draw_text(row, title,
              {state == PhaseState::now ? Font::strong : Font::body,
               is_dim ? theme().muted : theme().text});
}

PhaseState state_of(const SolverRun& run, Phase phase) {
    const journal::Totals& now = run.page().totals;
    const bool has_solution = now.solutions > 0;
    if (!run.ended() && phase >= now.phase) {
        return phase > now.phase                           ? PhaseState::ahead
               : phase == Phase::searching && has_solution ? PhaseState::done
                                                           : PhaseState::now;
    }
    const bool has_worked =
        phase == Phase::proving ? run.ended() && run.journal().result->optimal : has_solution;
    return has_worked ? PhaseState::done : PhaseState::failed;
}

}  // namespace

void draw_solver_phases(const SolverRun& run) {
    heading("Phase");
    const journal::Page& page = run.page();
    const bool is_optimal = metric_of(run.aim()).has_value();
    const bool is_planning = page.step.pull.has_value();
    if (page.plans[0]) {
        draw_phase_row("Plan the packing", is_planning ? PhaseState::now : PhaseState::done);
    }
    // An optimal search has one phase, but its first solution comes before its proof.
    const bool is_seeking = page.totals.solutions == 0 && !run.ended();
    draw_phase_row(journal::title_of(Phase::searching), is_planning ? PhaseState::ahead
                                                        : is_seeking
                                                            ? PhaseState::now
                                                            : state_of(run, Phase::searching));
    if (run.ended() && page.totals.solutions == 0) {
        return;
    }
    if (run.aim() != Aim::any) {
        draw_phase_row(journal::title_of(Phase::proving),
                       is_seeking ? PhaseState::ahead : state_of(run, Phase::proving));
    }
    if (!is_optimal && (!run.ended() || page.totals.phase != Phase::proving)) {
        draw_phase_row(journal::title_of(Phase::shortening), state_of(run, Phase::shortening));
    }
}

// The engines of the present phase. At the end, and while no engine works, those of the first.
void draw_engines(SolverRun& run, float row_height) {
    const journal::Page& page = run.page();
    const std::vector<journal::Engine>& engines = run.journal().engines;
    if (page.efforts.empty()) {
        return;
    }
    const Phase phase = page.step.engine ? engines[*page.step.engine].phase : engines[0].phase;
    std::uint64_t all_work = 1;
    for (std::size_t engine = 0; engine < page.efforts.size(); ++engine) {
        all_work += engines[engine].phase == phase ? page.efforts[engine].work : 0;
    }
    heading(page.step.engine ? "Who is working" : "Who did the work");
    const std::optional<std::size_t> winner = journal::winner_of(run.journal(), page);
    for (std::size_t engine = 0; engine < page.efforts.size(); ++engine) {
        if (engines[engine].phase != phase) {
            continue;
        }
        const auto [work, restarts] = page.efforts[engine];
        const double share = static_cast<double>(work) / static_cast<double>(all_work);
        const std::string name = journal::title_of(engines[engine]);
        Rect row = next_row(row_height, 0);
        const Touch state = touch(row, name);
        if (state.hovered) {
            draw_box(row.inset(-px(6), 0), theme().raised, px(6));
            tooltip(fmt::format("{}, {}. {}", name, counted(restarts, "restart", "restarts"),
                                journal::idea_of(engines[engine].kind)));
        }
        if (state.clicked) {
            run.choose_engine(engine);
        }
        const bool is_lit = engine == winner || (engine == page.step.engine && !winner);
        const Colour colour = engine == winner ? theme().good
                              : is_lit         ? theme().frontier
                                               : theme().visited;
        row = row.centred(row.width, std::min(row.height - px(4), px(26)));
        Rect track = row.cut_bottom(px(3));
        draw_box(track, theme().raised, px(2));
        draw_box(track.cut_left(std::max(track.width * static_cast<float>(share), px(4))), colour,
                 px(2));
        const Font font = is_lit ? Font::label : Font::small;
        const std::string percent = fmt::format("{}%", std::lround(100 * share));
        const std::string remark =
            engine == winner ? "won" : counted(restarts, "restart", "restarts");
        const std::string both = fmt::format("{} · {}", remark, percent);
        const bool has_room =
            text_width(name, font) + text_width(both, Font::caption) + px(6) <= row.width;
        const std::string note = has_room && (engine == winner || restarts > 0) ? both : percent;
        draw_text(row.cut_right(text_width(note, Font::caption), px(2)), note,
                  {Font::caption, engine == winner ? colour : theme().muted});
        draw_text(row, name, {font});
    }
}

void draw_solver_pace(Pace& pace) {
    Rect top = next_row(px(22), px(3));
    draw_heading(top, "Pace");
    draw_text(
        top,
        !pace.is_chosen() ? "automatic"
        : pace.is_flat_out()
            ? "flat out"
            : with_commas(std::llround(pace.per_frame() * Pace::frames_a_second)) + " a second",
        note_style(Align::right));
    draw_pace_slider(pace, next_row(touchable(20), px(2)));
}

void draw_solver_counters(const SolverRun& run, Rect area) {
    const journal::Totals& totals = run.page().totals;
    const Rect card = draw_first_counters(area, counters_of(totals.counters));
    stat_card(card, card.width < px(96) ? "Learnt" : "Deadlocks", with_commas(totals.patterns),
              theme().text);
}

}  // namespace sokoscope::ui
