#include <fmt/format.h>

#include <algorithm>

#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/widgets.h"
#include "ui/marking/class_views.h"

namespace sokoscope::ui {
namespace {

// Where the table is narrow, the signs of the levels give way to the words.
struct StudentColumns {
    Rect name;
    Rect score;
    Rect levels;
    Rect found;

    StudentColumns(Rect row, std::size_t level_count, float name_width) {
        row = row.inset(px(8), 0);
        name = row.cut_left(std::clamp(name_width, px(64), row.width * 0.3F), px(4));
        score = row.cut_left(px(42), px(14));
        const float signs = std::min(px(14) * static_cast<float>(level_count), row.width - px(190));
        levels = row.cut_left(signs < px(9) * static_cast<float>(level_count) ? 0 : signs);
        row.cut_left(levels.width > 0 ? px(14) : 0);
        found = row;
    }
};

float width_of_names(const ClassMarking& marking) {
    constexpr std::size_t most_measured = 200;
    float width = 0;
    for (std::size_t student = 0; student < std::min(marking.marks().size(), most_measured);
         ++student) {
        width = std::max(width, text_width(marking.name_of(student)));
    }
    return width + px(4);
}

}  // namespace

Colour colour_of(Verdict verdict) {
    switch (verdict) {
        case Verdict::right: return theme().good;
        case Verdict::wasteful: return theme().frontier;
        case Verdict::wrong: return theme().bad;
        default: return theme().muted;
    }
}

void draw_verdict_sign(Rect area, Verdict verdict) {
    const float side = std::min(area.width - px(3), px(10));
    const Rect sign = area.centred(side, side);
    const Colour colour = colour_of(verdict);
    if (verdict == Verdict::right) {
        draw_tick(sign.inset(-px(2)), colour);
    } else if (verdict == Verdict::wasteful) {
        draw_disc(sign.centre(), side / 2, colour);
    } else if (verdict == Verdict::wrong) {
        const Rect cross = sign.inset(px(1));
        draw_line(cross.corner(), cross.far_corner(), colour, px(2));
        draw_line({cross.right(), cross.y}, {cross.x, cross.bottom()}, colour, px(2));
    } else {
        draw_box(sign.centred(side - px(2), px(2)), colour);
    }
}

bool draw_student_table(ClassMarking& marking, StudentChoice& choice, Rect area) {
    area = draw_plate(area).inset(px(sizes::panel_side) - px(4), px(sizes::panel_top));
    if (marking.marks().empty()) {
        Rect middle = area.centred(std::min(area.width, px(280)), px(44));
        draw_text(middle.cut_top(px(28), px(6)), "Marking…", muted_style(Align::centre));
        progress_bar(middle.cut_top(px(8)), marking.progress());
        return false;
    }
    const std::size_t levels = marking.levels_marked();
    const float names = width_of_names(marking);
    const StudentColumns head(area.cut_top(px(28)), levels, names);
    const TextStyle caption = note_style();
    draw_text(head.name, "Student", caption);
    draw_text(head.score, "Score", note_style(Align::right));
    draw_text(head.levels, head.levels.width > px(90) ? fmt::format("Levels 1 to {}", levels) : "",
              caption);
    draw_text(head.found, "What was found", caption);

    bool was_clicked = false;
    choice.list.draw(
        area, "Students", marking.listed().size(), {0, touchable(37)},
        [&](std::size_t index, Rect row) {
            const std::size_t student = marking.listed()[index];
            const ProgramGrade& grade = marking.marks()[student].grade;
            StudentColumns cells({row.x, row.y, area.width, row.height}, levels, names);
            const Touch touched =
                choice.list.touch_item(row, fmt::format("Student {}", student + 1));
            draw_line(row.corner(), {row.right(), row.y}, theme().line);
            if (index == choice.list.selected() || touched.hovered) {
                draw_box(row,
                         index == choice.list.selected() ? theme().accent_soft : theme().raised,
                         px(4));
            }
            draw_text(cells.name, marking.name_of(student));
            draw_text(cells.score, std::to_string(score_of(grade, marking.points)),
                      {Font::strong, {}, Align::right});
            cells.found.width = row.right() - px(4) - cells.found.x;
            draw_text(cells.found, summary_of(grade), caption);
            std::optional<std::size_t> pointed;
            for (std::size_t level = 0; level < levels && cells.levels.width > 0; ++level) {
                const Rect cell =
                    cells.levels.column(static_cast<int>(level), static_cast<int>(levels));
                draw_verdict_sign(cell, grade.levels[level].verdict);
                pointed = cell.contains(touched.pointer) && !by_finger() ? level : pointed;
            }
            if (touched.clicked) {
                choice.list.select(index);
                choice.level = pointed;
                was_clicked = true;
            }
        });
    if (choice.list.follow_keys()) {
        choice.level.reset();
    }
    return was_clicked;
}

}  // namespace sokoscope::ui
