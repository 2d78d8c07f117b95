#include <fmt/format.h>

#include "core/words.h"
#include "ui/edit/panels.h"
#include "ui/kit/draw.h"
#include "ui/kit/field.h"
#include "ui/kit/panel.h"
#include "ui/kit/verdict_card.h"
#include "ui/kit/widgets.h"

namespace sokoscope::ui {
namespace {

void draw_solvability(Editor& editor) {
    const bool playable = editor.review().playable;
    const std::optional<SolveResult>& result = editor.solvability();
    if (!playable) {
        verdict_card(Lamp::off, "Not a level yet",
                     "It needs one player, a box and a goal. The edge counts as wall.");
    } else if (!result) {
        verdict_card(Lamp::unsure, "Checking…", "Looking for a way to win.");
    } else if (result->status == Status::solved) {
        verdict_card(Lamp::good, "Solvable",
                     result->pushes == 0
                         ? "It is solved as it stands."
                         : fmt::format("One solution takes {}.",
                                       moves_and_pushes(result->moves, result->pushes)));
    } else if (result->status == Status::unsolvable) {
        verdict_card(Lamp::bad, "Not solvable",
                     editor.blame() ? editor.blame()->diagnosis.deadlock.words()
                                    : "No way of playing it wins.");
    } else {
        verdict_card(Lamp::unsure, "Not known",
                     "No win was found, and no proof that there is none.");
    }
}

void draw_problem(const DraftProblem& problem) {
    announce(problem.words);
    const float indent = px(28);
    Rect row = next_row(paragraph_height(problem.words, remaining_area().width - indent));
    const Rect badge = row.cut_left(indent).cut_top(line_height()).cut_left(px(18));
    draw_disc(badge.centre(), px(9), problem.places.empty() ? theme().frontier : theme().bad);
    draw_text(badge, "!", {Font::caption, theme().panel, Align::centre});
    draw_paragraph(row, problem.words);
}

}  // namespace

void draw_trial(Editor& editor) {
    draw_solvability(editor);

    const bool playable = editor.review().playable;
    const MainAction action;
    const Rect row = action.row();
    if (button(row.column(0, 2, px(8)), "Play it", {SDLK_p, "", playable, Look::primary})) {
        editor.open_in(Mode::play);
    }
    if (button(row.column(1, 2, px(8)), "Watch it",
               {SDLK_w, "Watch a search solve it", playable})) {
        editor.open_in(Mode::watch);
    }
}

void draw_check_rows(Editor& editor) {
    if (!compact()) {
        heading(editor.item().empty() ? "Your level" : "In My levels");
    }
    text_field(next_row(control_height(), px(10)), "Title", editor.title, "Title");
    if (!compact()) {
        draw_trial(editor);
        add_space(px(10));
    }

    const Grid& grid = editor.draft.grid();
    heading(fmt::format("{} · {}", counted(grid.count(&Tile::box), "box", "boxes"),
                        counted(grid.count(&Tile::goal), "goal", "goals")));
    for (const DraftProblem& problem : editor.review().problems) {
        draw_problem(problem);
    }
    if (!editor.review().dead.empty()) {
        paragraph("From a hatched square, a box can never reach a goal.",
                  {Font::small, theme().muted});
    }
    if (!compact()) {
        draw_shape_rows(editor);
    }
}

}  // namespace sokoscope::ui
