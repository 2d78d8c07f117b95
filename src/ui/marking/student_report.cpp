#include <fmt/format.h>

#include <algorithm>

#include "core/replay.h"
#include "text/printable.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/widgets.h"
#include "ui/marking/class_views.h"
#include "ui/watch/views.h"

namespace sokoscope::ui {
namespace {

void choose_level(const ProgramGrade& grade, std::size_t level, StudentChoice& choice) {
    Rect row = next_row(control_height());
    if (button(row.cut_left(control_height()), "‹",
               {SDLK_LEFT, "The level before", level > 0, Look::quiet})) {
        choice.level = level - 1;
    }
    if (button(row.cut_right(control_height()), "›",
               {SDLK_RIGHT, "The next level", level + 1 < grade.levels.size(), Look::quiet})) {
        choice.level = level + 1;
    }
    const std::string words = fmt::format("Level {} of {}", level + 1, grade.levels.size());
    row = row.centred(std::min(row.width, text_width(words) + px(22)), row.height);
    draw_verdict_sign(row.cut_left(px(16), px(5)), grade.levels[level].verdict);
    draw_text(row, words);
}

}  // namespace

void draw_student_report(ClassMarking& marking, StudentChoice& choice, Rect area) {
    const Panel panel("student report", area);
    if (choice.list.selected() >= marking.listed().size()) {
        return;
    }
    const std::size_t student = marking.listed()[choice.list.selected()];
    const ProgramGrade& grade = marking.marks()[student].grade;
    const std::size_t level =
        std::min(choice.level.value_or(marking.telling_level(student)), grade.levels.size() - 1);
    const LevelGrade& shown = grade.levels[level];
    scroll_to_top_for(std::to_string(student));

    const std::string title =
        fmt::format("{} · {} points", marking.name_of(student), score_of(grade, marking.points));
    announce(fmt::format("{}. {}", title, summary_of(grade)));
    paragraph(title, {Font::title});
    Rect verdict = next_row(line_height());
    draw_verdict_sign(verdict.cut_left(px(14), px(4)), grade.verdict());
    draw_text(verdict, title_of(grade.verdict()), {.colour = colour_of(grade.verdict())});
    choose_level(grade, level, choice);
    const Level& played = marking.levels_of(student)[level];
    const ProvedFault* worst = shown.worst();
    BoardScene scene = scene_of(played.board, worst != nullptr ? worst->position : played.start);
    if (worst != nullptr) {
        mark_fault(scene, played, *worst);
    }
    draw_board(std::move(scene), next_row(std::min(px(220), area.height * 0.3F), px(12)));
    for (const ProvedFault& fault : shown.faults) {
        paragraph(fault.message);
    }
    if (!shown.message.empty()) {
        paragraph(printable(shown.message),
                  {.colour = shown.faults.empty() ? theme().text : theme().muted});
    }
    if (!shown.faults.empty()) {
        add_space(px(4));
        paragraph(grade.words_for_causes());
    }
    add_space(px(6));
    const MainAction action;
    if (button(action.row(), "Play this trace",
               {SDLK_RETURN, "Play this trace in Watch mode",
                shown.states > 0 && !marking.is_working(), Look::primary})) {
        marking.play(student, level);
    }
}

}  // namespace sokoscope::ui
