#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <memory>
#include <utility>

#include "classroom/course/gradebook.h"
#include "cli/assignment_options.h"
#include "cli/command.h"
#include "cli/overwriting.h"
#include "cli/report.h"
#include "formats/folder.h"
#include "formats/read.h"
#include "host/atomic_file.h"
#include "options/shared_options.h"
#include "options/values.h"

namespace sokoscope::cli {
namespace {

class ClassMarker {
public:
    ClassMarker(const Arguments& arguments, Console& console)
        : arguments_(arguments),
          homework_(arguments.homework),
          console_(console),
          assignment_(assignment_in(arguments)) {}

    void run() {
        if (!homework_.has_own_levels) {
            load_levels(arguments_.paths[0]);
        }
        std::vector<HandIn> hand_ins = read_hand_ins({arguments_.paths[1]});
        if (const std::optional<std::string>& list = homework_.roster_file) {
            for (const std::string& name : join_roster(
                     hand_ins,
                     read_roster(read_text_file(*list, arguments_.reading.encoding), *list))) {
                console_.warn(
                    fmt::format("{}: {} is not on this list, or not only once", *list, name));
            }
        }
        for (const HandIn& hand_in : hand_ins) {
            console_.show_progress(
                1.0 * marks_.size() / hand_ins.size(),
                fmt::format("{} of {} students", marks_.size(), hand_ins.size()));
            if (homework_.has_own_levels && !load_own_levels(hand_in.person)) {
                continue;
            }
            marks_.push_back(mark_student(*grader_, hand_in, first_, end_));
            feedback_.push_back(
                homework_.feedback_folder
                    ? feedback_for(marks_.back(), grader_->levels(), assignment_, homework_.points)
                    : "");
            console_.raise(marks_.back().grade.verdict() == Verdict::right ? Exit::answered
                                                                           : Exit::fell_short);
        }
        warn_of_levels_not_set();
        write_feedback();
        print();
    }

private:
    // Throws std::runtime_error.
    void load_levels(const std::string& path) {
        const std::vector<Pick> picks = levels_at(path, arguments_.reading, console_);
        std::vector<Level> levels;
        for (const Pick& pick : picks) {
            if (!pick.entry().valid()) {
                throw std::runtime_error(pick.message(*pick.entry().problem));
            }
            levels.emplace_back(pick.entry().grid);
        }
        const LevelRange range =
            arguments_.levels.value_or(LevelRange{1, std::max<std::size_t>(1, levels.size())});
        if (range.last > levels.size()) {
            throw std::runtime_error(no_such_level(path, range.last, levels.size()));
        }
        first_ = range.first - 1;
        end_ = range.last;
        grader_ = std::make_unique<Grader>(std::move(levels), assignment_, arguments_.limits);
    }

    bool load_own_levels(const Person& person) {
        const std::vector<std::filesystem::path> files = files_in(arguments_.paths[0]);
        const auto own = std::ranges::find_if(files, [&](const std::filesystem::path& file) {
            return place_in_roster({{person}}, {file.stem().string()}).has_value();
        });
        try {
            if (own == files.end()) {
                throw std::runtime_error(fmt::format("{}: no file has the name or the id of {}",
                                                     arguments_.paths[0], person.name));
            }
            load_levels(own->string());
        } catch (const std::runtime_error& error) {
            console_.fail(error.what());
            return false;
        }
        return true;
    }

    void warn_of_levels_not_set() {
        const std::size_t last = last_level_in(marks_);
        if (last > first_ && last < end_) {
            console_.warn(
                fmt::format("nobody handed in a trace after level {0}. If the later levels were "
                            "not set, add --level {1}-{0}",
                            last, first_ + 1));
        }
    }

    void write_feedback() const {
        if (!homework_.feedback_folder) {
            return;
        }
        const std::filesystem::path folder = *homework_.feedback_folder;
        const std::vector<std::string> names = feedback_names(marks_);
        for (const std::string& name : names) {
            refuse_to_overwrite_input((folder / name).string(), arguments_);
        }
        std::filesystem::create_directories(folder);
        for (std::size_t index = 0; index < names.size(); ++index) {
            write_file_atomically(folder / names[index], feedback_[index]);
        }
    }

    void print() {
        if (arguments_.output == Output::csv) {
            console_.print(gradebook_of(marks_, homework_.points));
            return;
        }
        Report report(arguments_.output, console_);
        for (const StudentMark& mark : marks_) {
            report.print(record_of(mark));
        }
        Verdict heading = Verdict::right;
        for (const RemarkCount& count : common_remarks(marks_)) {
            if (std::exchange(heading, count.remark.verdict) != count.remark.verdict) {
                report.remark("");
                report.remark(title_of(heading));
            }
            report.remark(fmt::format("{:5}  {}", count.students, count.remark.title));
        }
        report.remark("");
        report.remark(fmt::format("{}: {}", title_of(assignment_), tally_of(marks_)));
    }

    Record record_of(const StudentMark& mark) const {
        const int score = score_of(mark.grade, homework_.points);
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
                    {"verdict", std::string(name_of(mark.grade.verdict()))},
                    {"found", summary_of(mark.grade)},
                    {"levels", verdicts}});
        record.lines = {fmt::format("{:20} {:3}  {}  {}", mark.person.name, score, signs,
                                    summary_of(mark.grade))};
        return record;
    }

    const Arguments& arguments_;
    const HomeworkArguments& homework_;
    Console& console_;
    Assignment assignment_;
    std::unique_ptr<Grader> grader_;
    std::size_t first_ = 0;
    std::size_t end_ = 0;
    std::vector<StudentMark> marks_;
    std::vector<std::string> feedback_;
};

void run_mark(const Arguments& arguments, Console& console) {
    if (arguments.paths.size() != 2) {
        throw UsageError("give the levels, and then the folder or the zip of the class");
    }
    ClassMarker(arguments, console).run();
}

void read_points(Arguments& arguments, std::string_view text) {
    constexpr std::array members{&Points::right, &Points::wasteful, &Points::wrong,
                                 &Points::further};
    Points& points = arguments.homework.points;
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
    const Option feedback{"--feedback", "DIR", "Write a report for each student there",
                          [](Arguments& arguments, std::string_view text) {
                              arguments.homework.feedback_folder = text;
                          }};
    const Option roster{
        "--roster", "FILE", "The class as CSV, for its ids and e-mail addresses",
        [](Arguments& arguments, std::string_view text) { arguments.homework.roster_file = text; }};
    const Option points{"--points", "NAME=N,NAME=N",
                        "Default: right=100,wasteful=85,wrong=60,further=5", read_points};
    const Option own_levels{
        "--own-levels", "", "The levels are a folder with a file for each student",
        [](Arguments& arguments, std::string_view) { arguments.homework.has_own_levels = true; }};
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
