#include <algorithm>

#include "journal/words.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/widgets.h"
#include "ui/solver/solver_views.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

std::string sentence_of(SolverRun& run) {
    const journal::Page& page = run.page();
    switch (run.view()) {
        case SolverView::plan: return journal::words_on_plan(*run.plan(), page.step.pull);
        case SolverView::features:
            return run.cell() ? journal::words_on_cell(*run.space(), *run.cell())
                   : page.step.turn && page.step.engine == run.engine() && !run.is_quick()
                       ? journal::words_on_turn(*run.space(), *page.step.turn, *page.step.outlook)
                       : journal::words_on_space(*run.space());
        case SolverView::patches: return journal::words_on_patch(page, run.is_quick());
        case SolverView::insertion:
            return journal::words_on_insertion(*page.insertion, run.is_quick());
        case SolverView::deadlocks: return words_on_deadlock(run);
        default: return journal::words_on_ends(run.level(), run.journal(), page);
    }
}

journal::Story story_of(const SolverRun& run, bool has_opening) {
    return journal::story_of(run.journal(), run.page(), has_opening ? " from there" : "");
}

Font solver_font() {
    return compact() ? Font::small : Font::body;
}

void draw_story(SolverRun& run, Notices& notices, Rect area, bool has_opening) {
    const journal::Story story = story_of(run, has_opening);
    const Colour colour = run.playback() != nullptr                            ? theme().good
                          : run.journal().result->status == Status::unsolvable ? theme().bad
                                                                               : theme().frontier;
    draw_outline(area, colour, px(10));
    area = area.inset(px(sizes::panel_side), px(sizes::panel_top));
    if (Playback* playback = run.playback()) {
        draw_playback_controls(*playback, notices, area.cut_bottom(control_height(), px(6)),
                               run.ended());
    }
    announce(story.headline);
    draw_text(area.cut_top(px(sizes::board_title)), story.headline, {headline_font(), colour});
    const Panel words("story", area, Panel::Look::bare);
    for (const std::string& line : story.lines) {
        announce(line);
        draw_paragraph(next_row(paragraph_height(line, area.width, solver_font()), 0), line,
                       {solver_font()});
    }
}

}  // namespace

// A sentence changes all the time, and the boards should hold still.
float solver_words_height(SolverRun& run, float width, bool has_opening) {
    width -= 2 * px(sizes::panel_side);
    float height = 2 * px(sizes::panel_top);
    if (run.view() != SolverView::result) {
        const float lines = compact() ? 4 : width < px(640) ? 3 : 2;
        return height + std::max(lines * line_height(solver_font()),
                                 paragraph_height(sentence_of(run), width, solver_font()));
    }
    for (const std::string& line : story_of(run, has_opening).lines) {
        height += paragraph_height(line, width, solver_font());
    }
    return height + px(sizes::board_title) + px(2) +
           (run.playback() != nullptr ? control_height() + px(6) : 0);
}

void draw_solver_words(SolverRun& run, Notices& notices, Rect area, bool has_opening) {
    draw_plate(area);
    if (run.view() == SolverView::result) {
        draw_story(run, notices, area, has_opening);
        return;
    }
    draw_outline(area, run.view() == SolverView::deadlocks ? theme().bad : theme().frontier,
                 px(10));
    area = area.inset(px(sizes::panel_side), px(sizes::panel_top) - px(1));
    const std::string sentence = sentence_of(run);
    announce(sentence);
    const float height = paragraph_height(sentence, area.width, solver_font());
    const Panel words("sentence", area, Panel::Look::bare);
    add_space(std::max(area.height - height - px(2), 0.0F) / 2);
    draw_paragraph(next_row(height, 0), sentence, {solver_font()});
}

}  // namespace sokoscope::ui
