#include "model/marking/class_marking.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "classroom/course/gradebook.h"
#include "classroom/trace/review.h"
#include "core/plain.h"
#include "core/words.h"
#include "model/built_in.h"
#include "model/watch/watch.h"
#include "model/watch/watch_mode.h"
#include "model/workspace.h"
#include "text/printable.h"

namespace sokoscope {

struct ClassMarking::MarkAll {
    using Progress = double;
    struct Reply {
        std::string trouble;
        std::vector<StudentMark> marks;
    };

    std::vector<std::filesystem::path> paths;
    std::vector<Level> levels;
    Assignment assignment;
    std::size_t level_count = 0;

    Reply run(const std::stop_token& stop, const Reporter<Progress>& report) const {
        try {
            const std::vector<HandIn> hand_ins = read_hand_ins(paths);
            Grader grader(levels, assignment, {.seconds = 60}, stop);
            Reply reply;
            for (std::size_t index = 0; index < hand_ins.size() && !stop.stop_requested();
                 ++index) {
                report(static_cast<double>(index) / static_cast<double>(hand_ins.size()));
                reply.marks.push_back(mark_student(grader, hand_ins[index], 0, level_count));
            }
            return reply;
        } catch (const std::runtime_error& error) {
            return {error.what()};
        }
    }
    static Reply out_of_memory() { return {"There is not enough memory to mark this class."}; }
};

struct ClassMarking::FetchTrace {
    struct Reply {
        TraceSource source;
        TraceReview review;
        std::size_t level = 0;
    };

    MarkAll all;
    std::size_t student = 0;
    std::size_t level = 0;
    ProgramGrade grade;
    std::string name;

    Reply run(const std::stop_token& /*stop*/) const {
        try {
            const auto [text, first_line] = trace_in(read_hand_ins(all.paths).at(student),
                                                     Grader(all.levels, all.assignment), level);
            return {{.text = text, .name = name},
                    review_of({text, first_line}, all.levels[level], all.assignment, grade, level),
                    level};
        } catch (const std::exception& error) {
            return {.review = {.trouble = error.what()}};
        }
    }
};

Assignment ClassMarking::Task::assignment() const {
    Assignment assignment = assignment_of(search);
    assignment.costs = costs;
    assignment.heuristic = checks_h ? std::optional(search.heuristic) : std::nullopt;
    return assignment;
}

void ClassMarking::open(std::vector<std::filesystem::path> paths) {
    const std::shared_ptr<const Collection>& current = workspace_.collection();
    level_choices_ = {
        std::make_shared<const Collection>(built_in_collection("built-in:levels/traps.sok"))};
    if (std::ranges::count(built_in_names(), current->file) == 0 &&
        std::ranges::all_of(current->entries, &Entry::valid)) {
        level_choices_.push_back(current);
    }
    // The first class is judged as the search in Watch mode. A later one is judged like the last.
    Task task = is_open() ? task_ : Task{watch_.options()};
    task.levels =
        level_choices_.back()->entries.size() > 1 ? level_choices_.back() : level_choices_[0];
    task.level_count = task.levels->entries.size();
    paths_ = std::move(paths);
    marks_.clear();
    set_filter(std::nullopt);
    task_ = task;
    mark();
    set_showing(true);
}

void ClassMarking::note_trace(const std::filesystem::path& file) {
    constexpr std::chrono::seconds one_drop{3};
    const auto level_of = [](const std::filesystem::path& path) {
        return level_in_file_name(path.filename().string());
    };
    if (const auto before = std::exchange(last_trace_came_, Clock::now());
        last_trace_came_ - before > one_drop) {
        recent_traces_.clear();
    }
    is_showing_ = false;
    if (level_of(file)) {
        std::erase_if(recent_traces_, [&](const std::filesystem::path& other) {
            return level_of(other) == level_of(file);
        });
        recent_traces_.push_back(file);
        if (recent_traces_.size() > 1) {
            open(recent_traces_);
        }
    }
}

void ClassMarking::set_showing(bool showing) {
    is_showing_ = showing && is_open();
    shown_over_ = {static_cast<int>(workspace_.mode), workspace_.level_version()};
    workspace_.library_open = workspace_.library_open && !is_showing_;
}

void ClassMarking::set_task(const Task& task) {
    if (task != task_) {
        task_ = task;
        mark();
    }
}

void ClassMarking::mark() {
    levels_.clear();
    for (const Entry& entry : task_.levels->entries) {
        levels_.emplace_back(entry.grid);
    }
    // Marks by the old task must not be shown or saved under the new one.
    marks_.clear();
    remarks_.clear();
    listed_.clear();
    progress_ = 0;
    fetching_.cancel();
    marking_.start({paths_, levels_, task_.assignment(), task_.level_count});
}

void ClassMarking::update() {
    is_showing_ = is_showing_ && shown_over_ == std::pair(static_cast<int>(workspace_.mode),
                                                          workspace_.level_version());
    try {
        take_marks();
        take_trace();
    } catch (const JobFailure& failure) {
        workspace_.notices.fail(failure.what());
    }
}

void ClassMarking::take_marks() {
    progress_ = marking_.take_progress().value_or(progress_);
    std::optional<MarkAll::Reply> reply = marking_.take();
    if (reply && !reply->trouble.empty()) {
        workspace_.notices.fail(printable(reply->trouble));
        paths_.clear();
        is_showing_ = false;
    } else if (reply) {
        marks_ = std::move(reply->marks);
        remarks_ = common_remarks(marks_);
        set_filter(std::nullopt);
    }
}

void ClassMarking::take_trace() {
    std::optional<FetchTrace::Reply> reply = fetching_.take();
    if (reply && !reply->review.trouble.empty()) {
        workspace_.notices.warn("This trace cannot be played: " + printable(reply->review.trouble));
    } else if (reply && workspace_.open(task_.levels, reply->level)) {
        constexpr std::uint64_t most_to_sit_through = 30;
        const bool is_far = reply->review.grade.states > most_to_sit_through;
        is_showing_ = false;
        workspace_.mode = Mode::watch;
        watch_mode_.follow_workspace();
        watch_.set_options(task_.search);
        watch_.show_trace(std::move(reply->source),
                          std::make_shared<const TraceReview>(std::move(reply->review)));
        is_far ? watch_.go_to_fault() : watch_.set_running(true);
    }
}

std::string ClassMarking::title() const {
    const std::string name = paths_.size() == 1 ? printable(paths_[0].filename().string())
                                                : counted(paths_.size(), "trace", "traces");
    return marks_.size() > 1 ? fmt::format("{} · {} students", name, with_commas(marks_.size()))
                             : name;
}

std::size_t ClassMarking::last_level_handed_in() const {
    return last_level_in(marks_);
}

std::string ClassMarking::name_of(std::size_t student) const {
    return hides_names ? fmt::format("Student {}", student + 1)
                       : printable(marks_[student].person.name);
}

void ClassMarking::set_filter(std::optional<Remark> remark) {
    filter_ = std::move(remark);
    listed_.clear();
    for (std::size_t student = 0; student < marks_.size(); ++student) {
        if (!filter_ || std::ranges::count(remarks_on(marks_[student].grade), *filter_) > 0) {
            listed_.push_back(student);
        }
    }
}

std::size_t ClassMarking::telling_level(std::size_t student) const {
    const std::vector<LevelGrade>& levels = marks_[student].grade.levels;
    const auto rank = [&](const LevelGrade& level) {
        const ProvedFault* fault = level.worst();
        const Cause* cause = fault == nullptr ? nullptr : cause_named(fault->cause);
        const bool fits_filter = filter_ && (level.doubt == filter_->title ||
                                             (cause != nullptr && cause->title == filter_->title));
        return std::tuple(fits_filter, level.verdict,
                          fault == nullptr ? 0 : -static_cast<std::int64_t>(fault->states));
    };
    return std::ranges::max_element(levels, {}, rank) - levels.begin();
}

void ClassMarking::play(std::size_t student, std::size_t level) {
    fetching_.start({{paths_, levels_, task_.assignment()},
                     student,
                     level,
                     marks_[student].grade,
                     fmt::format("{}, level {}", name_of(student), level + 1)});
}

std::string ClassMarking::gradebook() const {
    return gradebook_of(marks_, points);
}

std::string ClassMarking::feedback() const {
    const std::vector<std::string> names = feedback_names(marks_);
    std::vector<TextFile> files;
    files.reserve(marks_.size());
    for (const StudentMark& mark : marks_) {
        files.push_back(
            {names[files.size()], feedback_for(mark, levels_, task_.assignment(), points)});
    }
    return files.size() == 1 ? files[0].text : zip_of(files);
}

}  // namespace sokoscope
