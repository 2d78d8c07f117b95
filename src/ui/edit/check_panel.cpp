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

std::string words_on_solution(const DraftFindings& now, const DraftFindings* before) {
    if (!now.has_solution()) {
        return "It is solved as it stands.";
    }
    const bool was_unsolvable = before != nullptr && before->status == Status::unsolvable;
    return fmt::format("Fewest moves: {}{}{}{}", words_on_fewest(Metric::moves, now, before),
                       compact() ? ", pushes: " : "\nFewest pushes: ",
                       words_on_fewest(Metric::pushes, now, before),
                       was_unsolvable && !compact() ? "\nThe last edit made it solvable." : "");
}

void draw_solvability(Editor& editor) {
    editor.review();
    const DraftFindings* now = editor.checker().now();
    const DraftFindings* before = editor.checker().before();
    if (now == nullptr) {
        verdict_card(Lamp::off, "Not a level yet",
                     "It needs one player, a box and a goal. The edge counts as wall.");
    } else if (!now->status) {
        verdict_card(Lamp::unsure, "Checking…", "Looking for a way to win.");
    } else if (now->status == Status::solved) {
        verdict_card(Lamp::good, "Solvable", words_on_solution(*now, before));
    } else if (now->status == Status::unsolvable) {
        verdict_card(Lamp::bad, "Not solvable",
                     now->diagnosis ? now->diagnosis->deadlock.words()
                                    : "Every way to play it was tried, and none wins.");
    } else {
        verdict_card(Lamp::unsure, "Not known",
                     "No win was found, and no proof that there is none.");
    }
}

std::string words_on_unneeded(const DraftFindings& now) {
    const std::size_t squares = now.unneeded_floor.size();
    const std::size_t boxes = now.unmoved_boxes.size();
    if (squares + boxes == 0) {
        return "The best solutions use all the floor and move every box.";
    }
    std::string words;
    if (squares > 0) {
        const bool is_proved =
            now.best(Metric::moves).is_proved && now.best(Metric::pushes).is_proved;
        words =
            fmt::format("The {} could become wall, and {}. ",
                        squares == 1 ? "crossed square" : with_commas(squares) + " crossed squares",
                        is_proved ? "the fewest moves and pushes would stay the same"
                                  : "the level could still be solved");
    }
    if (boxes > 0) {
        words += boxes == 1 ? "The outlined box never moves in the solution."
                            : fmt::format("The {} outlined boxes never move in the solution.",
                                          with_commas(boxes));
    }
    return words;
}

void draw_solution_switches(Editor& editor) {
    const DraftFindings* now = editor.checker().now();
    const bool is_known = now != nullptr && now->has_solution();
    const std::size_t unneeded =
        is_known ? now->unneeded_floor.size() + now->unmoved_boxes.size() : 0;
    toggle(next_row(touchable(26), 0), "Show the solution", editor.shows_solution,
           {SDLK_l, "Draw the way of each box in the shortest solution that is known"});
    toggle(next_row(touchable(26), px(4)), "Show what is not needed", editor.shows_unneeded,
           {SDLK_n, "Mark floor that is not needed, and boxes that never move"},
           unneeded > 0 ? with_commas(unneeded) : "");
    if (editor.shows_unneeded && is_known) {
        announce(words_on_unneeded(*now));
        paragraph(words_on_unneeded(*now), note_style());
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
    const bool shares_row = layout() != Layout::large_window;
    Rect row = next_row(control_height());
    text_field(shares_row ? row.cut_left(row.width / 2, px(6)) : row, "Title", editor.title,
               "Title");
    text_field(shares_row ? row : next_row(control_height(), px(10)), "Author", editor.author,
               "Author");
    if (!compact()) {
        draw_trial(editor);
    }
    // A phone's sheet is low, and the problems of an unfinished level must be in sight.
    if (!compact() || editor.review().playable) {
        draw_solution_switches(editor);
        add_space(px(4));
    }

    const Grid& grid = editor.draft.grid();
    heading(fmt::format("{} · {}", counted(grid.count(&Tile::box), "box", "boxes"),
                        counted(grid.count(&Tile::goal), "goal", "goals")));
    for (const DraftProblem& problem : editor.review().problems) {
        draw_problem(problem);
    }
    if (!editor.review().dead.empty()) {
        paragraph("From a hatched square, a box can never reach a goal.", note_style());
    }
    if (!compact()) {
        draw_shape_rows(editor);
    }
}

}  // namespace sokoscope::ui
