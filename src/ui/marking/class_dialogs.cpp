#include <algorithm>
#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "formats/moves.h"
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

void choose_keys(std::string& keys, std::optional<std::string>& typed) {
    Rect row = next_row(control_height());
    std::string text = typed.value_or(keys);
    const FieldEdit edit = text_field(row.cut_right(px(76), px(8)), "Letters", text, "udlr");
    draw_text(row, "Letters for up, down, left, right");
    const bool is_valid = text.empty() || are_move_keys(text);
    keys = is_valid ? text : keys;
    typed = edit.active ? std::optional(text) : std::nullopt;
    if (!is_valid) {
        paragraph("Type four different letters or digits, such as wsad.", note_style());
    }
}

void choose_judged_levels(const ClassMarking& marking, ClassMarking::Task& task,
                          TaskDialog& dialog) {
    heading("The levels");
    for (const auto& choice : marking.level_choices()) {
        const Look look = choice == task.levels && !task.own_levels ? Look::selected : Look::plain;
        if (button(next_row(control_height()),
                   choice->title.empty() ? "Your levels" : printable(choice->title),
                   {.look = look})) {
            task.levels = choice;
            task.own_levels.reset();
            task.level_count.reset();
        }
    }
    const auto& own = task.own_levels;
    if (button(next_row(control_height()),
               own ? printable(own->filename().string()) : "Each student's own levels…",
               {.help = "A folder or a zip with a file for each student, named after the student "
                        "or their id",
                .look = own ? Look::selected : Look::plain})) {
        dialog.is_open = false;
        dialog.levels_browser.show(
            {.title = "Each student's own levels", .endings = {".zip"}, .folders_too = true});
    }
    std::size_t count = marking.levels_marked();
    whole_number_row("From level 1 to", count, 1, static_cast<int>(marking.levels_at_hand()));
    task.level_count = count == marking.levels_marked() ? task.level_count : count;
    paragraph("To mark on other levels, open them first, and then the class.", note_style());
}

void choose_roster(std::optional<std::filesystem::path>& roster, TaskDialog& dialog) {
    heading("The students");
    Rect row = next_row(control_height());
    if (roster && button(row.cut_right(px(90), px(6)), "Remove")) {
        roster.reset();
    }
    if (button(row, roster ? printable(roster->filename().string()) : "Add the class list…",
               {.help = "A CSV file. Its ids and e-mail addresses go into the gradebook",
                .look = roster ? Look::selected : Look::plain})) {
        dialog.is_open = false;
        dialog.roster_browser.show(
            {.title = "The class list", .endings = {".csv", ".tsv", ".txt"}});
    }
}

}  // namespace

void draw_task_dialog(ClassMarking& marking, TaskDialog& dialog) {
    ClassMarking::Task task = marking.task();
    const std::size_t rows = 12 + marking.level_choices().size() +
                             (task.assignment().minds_costs() ? 2 : 0) +
                             (task.assignment().uses_h() ? 2 : 0);
    if (const Dialog shown{
            "What was set", dialog.is_open, {px(440), px(39) * static_cast<float>(rows)}}) {
        heading("The search");
        choose_judged_algorithm(task.search.algorithm);
        segmented(next_row(control_height()), {"by moves", "by pushes", "by cost"},
                  task.search.metric);
        if (task.assignment().minds_costs()) {
            whole_number_row("A step costs", task.costs.step, 0, 1000);
            whole_number_row("A push costs", task.costs.push, 0, 1000);
        }
        choose_keys(task.keys, dialog.typed_keys);
        if (task.assignment().uses_h()) {
            choose_judged_h(task);
        }
        choose_judged_levels(marking, task, dialog);
        choose_roster(task.roster, dialog);
    }
    if (const auto path = dialog.roster_browser.draw()) {
        task.roster = path;
    }
    if (const auto path = dialog.levels_browser.draw()) {
        task.own_levels = path;
        task.level_count.reset();
    }
    marking.set_task(task);
}

void draw_points_dialog(Points& points, bool& is_open) {
    if (const Dialog dialog{"Points", is_open, {px(400), px(330)}}) {
        whole_number_row("All is right", points.right, points.wasteful, 100);
        whole_number_row("It only wastes work", points.wasteful, points.wrong, points.right);
        whole_number_row("Less, for each further mistake", points.further, 0, 100);
        whole_number_row("Anything else, at most", points.wrong, 0, points.wasteful);
        paragraph("The last is multiplied by the share of the levels that the student has earned.",
                  note_style());
    }
}

}  // namespace sokoscope::ui
