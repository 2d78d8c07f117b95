#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "text/printable.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/widgets.h"
#include "ui/marking/class_views.h"

namespace sokoscope::ui {
namespace {

bool draw_remark_row(ClassMarking& marking, const RemarkCount& count) {
    const float words_width = remaining_area().width - px(36);
    const float words_height = paragraph_height(count.remark.title, words_width);
    const Rect row = next_row(std::max(words_height + px(18), touchable(0)), px(2));
    const bool is_chosen = marking.filter() == count.remark;
    const Touch touched = touch(row, "Mistake " + count.remark.title);
    if (is_chosen || touched.hovered) {
        draw_box(row.inset(-px(6), 0), is_chosen ? theme().accent_soft : theme().raised, px(6));
    }
    Rect inside = row.inset(0, px(4));
    Rect bar = inside.cut_bottom(px(6));
    draw_text(inside.cut_right(px(36)).cut_top(line_height()), std::to_string(count.students),
              muted_style(Align::right));
    draw_paragraph(inside, count.remark.title);
    draw_box(bar, theme().line, px(3));
    bar.width = std::max(px(6), bar.width * static_cast<float>(count.students) /
                                    static_cast<float>(marking.marks().size()));
    draw_box(bar, colour_of(count.remark.verdict), px(3));
    if (touched.clicked) {
        marking.set_filter(is_chosen ? std::nullopt : std::optional(count.remark));
    }
    return touched.clicked && !is_chosen;
}

void draw_score_chart(const ClassMarking& marking) {
    constexpr int bars = 10;
    std::array<int, bars> counts{};
    for (const StudentMark& mark : marking.marks()) {
        ++counts[std::min(bars - 1, score_of(mark.grade, marking.points) * bars /
                                        std::max(1, marking.points.right))];
    }
    add_space(px(8));
    heading("Scores");
    const Rect chart = next_row(px(96), px(2));
    for (int index = 0; index < bars; ++index) {
        const float height = chart.height * static_cast<float>(counts[index]) /
                             static_cast<float>(std::ranges::max(counts));
        draw_box(chart.column(index, bars, px(3))
                     .cut_bottom(std::max(height, px(counts[index] > 0 ? 3 : 1))),
                 counts[index] > 0 ? theme().accent : theme().line, px(2));
    }
    const Rect axis = next_row(line_height(Font::small));
    draw_text(axis.column(0, 2), "0", note_style());
    draw_text(axis.column(1, 2), std::to_string(marking.points.right), note_style(Align::right));
}

void offer_fewer_levels(ClassMarking& marking) {
    const std::size_t last = last_level_in(marking.marks());
    if (last > 0 && last < marking.levels_marked()) {
        paragraph(fmt::format("There is no trace after level {}.", last),
                  {Font::small, theme().frontier});
        if (button(next_row(control_height()), fmt::format("Mark only levels 1 to {}", last))) {
            ClassMarking::Task task = marking.task();
            task.level_count = last;
            marking.set_task(task);
        }
    }
}

}  // namespace

bool draw_class_summary(ClassMarking& marking, Rect area, bool& wants_task) {
    const Panel panel("class summary", area);
    heading("Judged as");
    const Rect face = next_row(control_height());
    draw_box(face, theme().well, px(8));
    draw_choice_face(
        face, fmt::format("{}, on {}", title_of(marking.task().assignment()),
                          marking.task().own_levels ? "their own levels"
                                                    : printable(marking.task().levels->title)));
    wants_task =
        button(face, "Judged as",
               {.help = "Choose the search and the levels that were set", .look = Look::bare}) ||
        wants_task;
    offer_fewer_levels(marking);

    bool was_clicked = false;
    Verdict section = Verdict::right;
    for (const RemarkCount& count : marking.remarks()) {
        if (std::exchange(section, count.remark.verdict) != count.remark.verdict) {
            add_space(px(8));
            heading(title_of(section));
        }
        was_clicked = draw_remark_row(marking, count) || was_clicked;
    }
    if (marking.marks().size() > 1) {
        draw_score_chart(marking);
    }
    return was_clicked;
}

}  // namespace sokoscope::ui
