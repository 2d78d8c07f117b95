#include "ui/solver/solver_screen.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/words.h"
#include "journal/words.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/popup.h"
#include "ui/solver/solver_views.h"
#include "ui/watch/panels.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

constexpr std::array<std::pair<Aim, std::string_view>, 5> aim_titles{{
    {Aim::any, "Any solution"},
    {Aim::fewest_moves_if_easy, "Fewest moves, if easy"},
    {Aim::fewest_moves, "Fewest moves"},
    {Aim::fewest_pushes, "Fewest pushes"},
    {Aim::least_cost, "Least cost"},
}};

std::optional<Aim> choose_aim(const SolverRun& run, Rect row) {
    draw_box(row, theme().well, px(8));
    draw_choice_face(
        row,
        std::ranges::find(aim_titles, run.aim(), &std::pair<Aim, std::string_view>::first)->second);
    if (Menu menu{row, "Aim", px(240), {.help = "What the solver looks for", .look = Look::bare}}) {
        for (const auto& [aim, title] : aim_titles) {
            if ((aim != Aim::least_cost || !run.level().start.weights.empty()) &&
                menu.item(title)) {
                return aim;
            }
        }
    }
    return std::nullopt;
}

// In place of the cards, where those have no room.
void draw_counts(const SolverRun& run) {
    const SolveCounters& counters = run.page().totals.counters;
    const Rect row = next_row(line_height(Font::strong), px(2));
    draw_text(row.column(0, 2), abbreviated(counters.visited) + " visited",
              {Font::strong, theme().visited});
    draw_text(row.column(1, 2), abbreviated(counters.pruned()) + " pruned",
              {Font::strong, theme().bad, Align::right});
}

float engine_row_height() {
    constexpr float usual_engines = 9;
    return std::clamp((remaining_area().height - px(28)) / usual_engines, px(24), px(36));
}

// How each kind of engine works, as far as there is room.
void draw_ideas(const SolverRun& run) {
    std::vector<journal::EngineKind> told{journal::EngineKind::other};
    paragraph("No search is best on every level. So several take turns, and share what they find.",
              note_style());
    for (std::size_t index = 0; index < run.page().efforts.size(); ++index) {
        const journal::Engine& engine = run.journal().engines[index];
        const Rect rest = remaining_area();
        if (std::ranges::find(told, engine.kind) == told.end() &&
            paragraph_height(journal::idea_of(engine.kind), rest.width, Font::small) + px(34) <=
                rest.height) {
            told.push_back(engine.kind);
            heading(engine.name);
            paragraph(journal::idea_of(engine.kind), note_style());
        }
    }
}

}  // namespace

void SolverScreen::draw(Rect area) {
    SolverRun& run = *watch_.solver();
    compact() ? draw_deck(run, area) : draw_panels(run, area);
    read_keys(run);
    if (run.is_moving()) {
        keep_drawing();
    } else if (run.is_waiting()) {
        redraw_in(0.05);
    }
    if (const auto algorithm = std::exchange(next_algorithm_, std::nullopt)) {
        SearchOptions options = watch_.options();
        options.algorithm = *algorithm;
        watch_.set_options(options);
        watch_.set_running(true);
        keep_drawing();
    } else if (const auto aim = std::exchange(next_aim_, std::nullopt)) {
        watch_.start_solver(*aim);
        keep_drawing();
    } else if (std::exchange(resets_, false)) {
        run.choose_view(std::nullopt);
        run.seek(0);
        keep_drawing();
    }
}

void SolverScreen::draw_panels(SolverRun& run, Rect area) {
    resets_ = draw_solver_transport(run, area.cut_bottom(px(sizes::bottom_bar)));
    area = area.inset(px(12));
    const float share = std::clamp((area.width - px(1000)) / px(416), 0.0F, 1.0F);
    // A narrow window has one panel, so that the boards stay large.
    const bool has_figures = presenting() || area.width >= px(1080);
    if (!presenting()) {
        draw_setup(run, area.cut_left(px(250 + 22 * share), px(12)), !has_figures);
    }
    const Rect right = has_figures ? area.cut_right(px(270 + 34 * share), px(12)) : Rect{};
    draw_stage(run, area, presenting() || !has_figures);
    if (has_figures) {
        draw_figures(run, right);
    }
}

void SolverScreen::draw_deck(SolverRun& run, Rect area) {
    const bool has_opening = !watch_.opening().empty();
    const float width = Deck::column_width(area.width) - 2 * px(sizes::gap);
    const auto draw_words = [&](Rect sheet) {
        // Beside the board, the sheet is far higher than the words.
        const float height = solver_words_height(run, width, has_opening) + px(sizes::gap);
        if (sheet.height >= height + px(sizes::counters) + 2 * px(sizes::panel_top)) {
            const Panel panel("progress", sheet.cut_bottom(sheet.height - height, px(sizes::gap)));
            draw_solver_counters(run, next_row(px(sizes::counters), px(2)));
            draw_solver_phases(run);
        }
        draw_solver_words(run, workspace_.notices, sheet, has_opening);
    };
    const auto draw_work = [&](Rect sheet) {
        const Panel panel("engines", sheet);
        draw_solver_counters(run, next_row(px(sizes::counters)));
        draw_solver_phases(run);
        draw_engines(run, touchable(36));
    };
    const auto draw_set_up = [&](Rect sheet) {
        const Panel panel("solver", sheet);
        draw_choices(run);
        draw_solver_pace(run.pace);
        offer_lesson(next_row(control_height(), 0));
    };
    draw_stage(
        run,
        deck_.draw(area,
                   {{"Search", draw_words, solver_words_height(run, width, has_opening), false},
                    {"Set-up", draw_set_up, px(sizes::long_sheet) - px(40), false},
                    {"Engines", draw_work, px(sizes::long_sheet), false}},
                   {[&](Rect bar) { resets_ = draw_solver_transport(run, bar); }, true}),
        true);
}

void SolverScreen::draw_stage(SolverRun& run, Rect area, bool has_gallery) {
    draw_opening_strip(watch_.opening(), workspace_, area);
    draw_solver_stage(run, workspace_.notices, area,
                      {!compact(), has_gallery, true, !watch_.opening().empty()});
}

void SolverScreen::draw_choices(SolverRun& run) {
    heading("Search");
    choose_search(next_algorithm_, px(6));
    next_aim_ = choose_aim(run, next_row(touchable(32), px(8)));
}

void SolverScreen::draw_setup(SolverRun& run, Rect area, bool has_counts) {
    const Panel panel("solver", area);
    draw_choices(run);
    draw_solver_pace(run.pace);
    if (has_counts) {
        draw_counts(run);
    }
    add_space(px(6));
    draw_solver_phases(run);
    add_space(px(6));
    draw_engines(run, engine_row_height());
    Rect rest = remaining_area();
    if (rest.height >= control_height()) {
        offer_lesson(rest.cut_bottom(control_height(), px(8)));
    }
    const journal::Page& page = run.page();
    const auto engine = run.view() == SolverView::features ? run.engine()
                        : page.step.engine                 ? page.step.engine
                                           : journal::winner_of(run.journal(), page);
    const std::string_view idea =
        engine ? journal::idea_of(run.journal().engines[*engine].kind) : "";
    if (const float height = paragraph_height(idea, rest.width, Font::small);
        height + px(8) <= rest.height && run.offers(SolverView::deadlocks)) {
        draw_paragraph(rest.cut_bottom(height), idea, note_style());
    }
}

void SolverScreen::offer_lesson(Rect row) {
    if (button(row, "How real levels are solved",
               {.help = "Open the lesson on the strong solver"})) {
        workspace_.lesson_to_open = "assets/lessons/16-real-levels.json";
        keep_drawing();
    }
}

void SolverScreen::draw_figures(SolverRun& run, Rect area) const {
    const Panel panel("solver's figures", area);
    if (presenting()) {
        draw_counts(run);
        draw_solver_phases(run);
        draw_engines(run, engine_row_height());
        return;
    }
    add_space(px(4));
    draw_solver_counters(run, next_row(px(sizes::counters), px(10)));
    if (!run.offers(SolverView::deadlocks)) {
        heading("How it works");
        draw_ideas(run);
        return;
    }
    heading("Deadlocks learnt on this level");
    paragraph("Each was proved lost once. Any position that holds it is dropped unsearched.",
              note_style());
    draw_deadlock_gallery(run, remaining_area());
}

void SolverScreen::read_keys(SolverRun& run) {
    read_pace_keys(run.pace);
    if (shortcut({SDLK_a}, "Next algorithm")) {
        next_algorithm_ = all_algorithms.front();
    }
}

}  // namespace sokoscope::ui
