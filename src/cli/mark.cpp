#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include <utility>

#include "classroom/course/gradebook.h"
#include "classroom/course/marking_task.h"
#include "cli/command.h"
#include "cli/report.h"

#include "host/atomic_file.h"
#include "options/shared_options.h"
#include "options/values.h"

namespace sokoscope::cli {
namespace {

// Throws std::runtime_error.
void choose_levels(MarkingTask& task, const Arguments& arguments, Console& console) {
    const std::string& path = arguments.paths[0];
    if (arguments.levels) {
        task.first = arguments.levels->first - 1;
        task.end = arguments.levels->last;
    }
    if (arguments.has_own_levels) {
        task.own_levels = path;
        return;
    }
    for (const Pick& pick : levels_at(path, arguments.reading, console)) {
        if (!pick.entry().valid()) {
            throw std::runtime_error(pick.message(*pick.entry().problem));
        }
        task.levels.emplace_back(pick.entry().grid);
    }
    if (const std::size_t last = task.end.value_or(1); last > task.levels.size()) {
        throw std::runtime_error(no_such_level(path, last, task.levels.size()));
    }
}

void write_feedback(std::span<const StudentMark> marks, const MarkingTask& task,
                    const Arguments& arguments) {
    if (!arguments.feedback_folder) {
        return;
    }
    const std::filesystem::path folder = *arguments.feedback_folder;
    const std::vector<std::string> names = feedback_names(marks);
    for (const std::string& name : names) {
        refuse_to_overwrite_input((folder / name).string(), arguments);
    }
    std::filesystem::create_directories(folder);
    for (std::size_t index = 0; index < names.size(); ++index) {
        write_file_atomically(folder / names[index],
                              feedback_for(marks[index], task.levels_of(marks[index]),
                                           task.assignment, arguments.points));
    }
}

Record record_of_student(const StudentMark& mark, const Points& points) {
    const int score = score_of(mark.grade, points);
    Record record{.fields = {{"student", mark.person.name}}};
    for (const StudentLabel& label : mark.person.labels) {
        record.add({{label.heading, label.value}});
    }
    TextList verdicts;
    std::string signs;
    for (const LevelGrade& level : mark.grade.levels) {
        verdicts.emplace_back(name_of(level.verdict));
        signs += "+?~x"[static_cast<int>(level.verdict)];
    }
    record.add({{"score", score},
                {"causes", mark.grade.causes},
                {"verdict", name_of(mark.grade.verdict())},
                {"found", summary_of(mark.grade)},
                {"levels", verdicts}});
    record.lines = {
        fmt::format("{:20} {:3}  {}  {}", mark.person.name, score, signs, summary_of(mark.grade))};
    return record;
}

void print_marks(std::span<const StudentMark> marks, const MarkingTask& task,
                 const Arguments& arguments, Console& console) {
    if (arguments.output == Output::csv) {
        console.print(gradebook_of(marks, arguments.points));
        return;
    }
    Report report(arguments.output, console);
    for (const StudentMark& mark : marks) {
        report.print(record_of_student(mark, arguments.points));
    }
    Verdict heading = Verdict::right;
    for (const RemarkCount& count : common_remarks(marks)) {
        if (std::exchange(heading, count.remark.verdict) != count.remark.verdict) {
            report.remark("");
            report.remark(title_of(heading));
        }
        report.remark(fmt::format("{:5}  {}", count.students, count.remark.title));
    }
    report.remark("");
    report.remark(fmt::format("{}: {}", title_of(task.assignment), tally_of(marks)));
}

void run_mark(const Arguments& arguments, Console& console) {
    if (arguments.paths.size() != 2) {
        throw UsageError("give the levels, and then the folder or the zip of the class");
    }
    MarkingTask task{.submissions = {arguments.paths[1]},
                     .roster = arguments.roster_file,
                     .assignment = assignment_in(arguments),
                     .reading = arguments.reading};
    choose_levels(task, arguments, console);
    const auto [marks, warnings, left_out] =
        mark_class(task, arguments.limits, {}, [&](std::size_t done, std::size_t all) {
            console.show_progress(1.0 * done / all, fmt::format("{} of {} students", done, all));
        });
    for (const std::string& warning : warnings) {
        console.warn(warning);
    }
    for (const std::string& why : left_out) {
        console.fail(why);
    }
    for (const StudentMark& mark : marks) {
        console.raise(mark.grade.verdict() == Verdict::right ? Exit::answered : Exit::fell_short);
    }
    if (const std::size_t last = last_level_in(marks);
        last > task.first && last <= marks[0].grade.levels.back().level) {
        console.warn(
            fmt::format("nobody handed in a trace after level {0}. If the later levels were not "
                        "set, add --level {1}-{0}",
                        last, task.first + 1));
    }
    write_feedback(marks, task, arguments);
    print_marks(marks, task, arguments, console);
}

void read_points(Arguments& arguments, std::string_view text) {
    constexpr std::array members{&Points::right, &Points::wasteful, &Points::wrong,
                                 &Points::further};
    Points& points = arguments.points;
    for (const std::string_view part : parts_of(text, ',')) {
        const std::vector<std::string_view> sides = parts_of(part, '=');
        if (sides.size() != 2) {
            refuse_value(part, "a name and a number, such as wasteful=90");
        }
        points.*members[choice_among(sides[0], "right|wasteful|wrong|further")] =
            small_number(sides[1], 0, 100);
    }
    if (points.wasteful > points.right || points.wrong > points.wasteful) {
        throw UsageError(
            fmt::format("right, wasteful and wrong must not rise, but are {}, {} and {}",
                        points.right, points.wasteful, points.wrong));
    }
}

}  // namespace

Command mark_command() {
    const Option feedback = option("--feedback", "DIR", "Write a report for each student there",
                                   &Arguments::feedback_folder);
    const Option roster =
        option("--roster", "FILE", "The class as CSV, for its ids and e-mail addresses",
               &Arguments::roster_file);
    const Option points{"--points", "NAME=N,NAME=N",
                        "Default: right=100,wasteful=85,wrong=60,further=5", read_points};
    const Option own_levels =
        flag("--own-levels", "The levels are a folder or a zip, with a file a student",
             &Arguments::has_own_levels);
    return {
        .name = "mark",
        .summary = "Mark a class: give the levels, then a folder or a zip of traces",
        .example = "levels/traps.sok class.zip --algorithm astar --feedback feedback --output csv",
        .paths = Paths::many,
        .groups = {{"Options",
                    {level_range_option(), feedback, input_file(roster), points, own_levels,
                     output_option("text|json|csv"), force_option()}},
                   search_options(),
                   cost_options(),
                   limit_options()},
        .run = run_mark};
}

}  // namespace sokoscope::cli
