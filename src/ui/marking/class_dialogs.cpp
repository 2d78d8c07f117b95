#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "text/printable.h"
#include "ui/kit/field.h"
#include "ui/kit/panel.h"
#include "ui/kit/popup.h"
#include "ui/marking/class_views.h"

namespace sokoscope::ui {
namespace {

template <typename Number>
void whole_number_row(const char* name, Number& number, int least, int most) {
    Rect row = next_row(control_height());
    auto typed = static_cast<double>(number);
    if (number_field(row.cut_right(px(76), px(8)), name, typed, {1.0 * least, 1.0 * most})) {
        number = static_cast<Number>(typed);
    }
    draw_text(row, name);
}

void choose_judged_algorithm(Algorithm& algorithm) {
    using enum Algorithm;
    constexpr std::array judged{bfs, dfs, ucs, ids, greedy, astar, idastar};
    constexpr int columns = 4;
    Rect row;
    for (int index = 0; index < std::ssize(judged); ++index) {
        row = index % columns == 0 ? next_row(control_height()) : row;
        if (button(row.column(index % columns, columns, px(6)), title_of(judged[index]),
                   {.look = algorithm == judged[index] ? Look::selected : Look::plain})) {
            algorithm = judged[index];
        }
    }
}

void choose_judged_h(ClassMarking::Task& task) {
    heading("The heuristic");
    int chosen = task.checks_h ? static_cast<int>(task.search.heuristic) : 0;
    std::array<std::string_view, all_heuristics.size()> labels{"any"};
    std::transform(all_heuristics.begin() + 1, all_heuristics.end(), labels.begin() + 1,
                   [](HeuristicKind kind) { return name_of(kind); });
    if (segmented(next_row(control_height()), labels, chosen)) {
        task.checks_h = chosen > 0;
        task.search.heuristic = all_heuristics[chosen];
    }
}

}  // namespace

void draw_task_dialog(ClassMarking& marking, bool& is_open) {
    if (const Dialog dialog{"What was set", is_open, {px(440), px(520)}}) {
        ClassMarking::Task task = marking.task();
        heading("The search");
        choose_judged_algorithm(task.search.algorithm);
        segmented(next_row(control_height()), {"by moves", "by pushes", "by cost"},
                  task.search.metric);
        if (task.assignment().minds_costs()) {
            whole_number_row("A step costs", task.costs.step, 0, 1000);
            whole_number_row("A push costs", task.costs.push, 0, 1000);
        }
        if (task.assignment().uses_h()) {
            choose_judged_h(task);
        }
        heading("The levels");
        for (const auto& choice : marking.level_choices()) {
            const Look look = choice == task.levels ? Look::selected : Look::plain;
            if (button(next_row(control_height()),
                       choice->title.empty() ? "Your levels" : printable(choice->title),
                       {.look = look})) {
                task.levels = choice;
                task.level_count = choice->entries.size();
            }
        }
        whole_number_row("From level 1 to", task.level_count, 1,
                         static_cast<int>(task.levels->entries.size()));
        paragraph("To mark on other levels, open them first, and then the class.",
                  {Font::small, theme().muted});
        marking.set_task(task);
    }
}

void draw_points_dialog(Points& points, bool& is_open) {
    if (const Dialog dialog{"Points", is_open, {px(400), px(330)}}) {
        whole_number_row("All is right", points.right, points.wasteful, 100);
        whole_number_row("It only wastes work", points.wasteful, points.wrong, points.right);
        whole_number_row("Less, for each further mistake", points.further, 0, 100);
        whole_number_row("Anything else, at most", points.wrong, 0, points.wasteful);
        paragraph("The last is multiplied by the share of the levels that the student has earned.",
                  {Font::small, theme().muted});
    }
}

}  // namespace sokoscope::ui
