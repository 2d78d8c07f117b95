#include "model/marking/class_marking.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "classroom/course/gradebook.h"
#include "classroom/course/hand_ins.h"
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

    MarkingTask task;

    MarkedClass run(const std::stop_token& stop, const Reporter<Progress>& report) const {
        return mark_class(task, {.seconds = 60}, stop, [&](std::size_t done, std::size_t all) {
            report(static_cast<double>(done) / static_cast<double>(all));
        });
    }
    static MarkedClass out_of_memory() {
        return {.left_out = {"There is not enough memory to mark this class."}};
    }
};

struct ClassMarking::FetchTrace {
    struct Reply {
        TraceSource source;
        TraceReview review;
        std::size_t student = 0;
        std::size_t level = 0;
    };

    MarkingTask task;
    StudentMark mark;
    std::size_t student = 0;
    std::size_t level = 0;
    std::string name;

    Reply run(const std::stop_token& /*stop*/) const {
        const auto [text, first_line] = trace_in(task, mark, level);
        return {{.text = text, .name = name},
                review_of({text, first_line}, task.levels_of(mark)[level], task.assignment,
                          mark.grade, level),
                student,
                level};
    }
};

Assignment ClassMarking::Task::assignment() const {
    Assignment assignment = assignment_of(search);
    assignment.costs = costs;
    assignment.keys = keys;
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
    Task task =
        is_open() ? task_ : Task{.search = watch_.options(), .keys = workspace_.reading.keys};
    task.levels =
        level_choices_.back()->entries.size() > 1 ? level_choices_.back() : level_choices_[0];
    // These belong to one class.
    task.level_count.reset();
    task.roster.reset();
    task.own_levels.reset();
    paths_ = std::move(paths);
    marks_.clear();
    set_filter(std::nullopt);
    task_ = last_good_ = task;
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
    marked_by_ = {.submissions = paths_,
                  .roster = task_.roster,
                  .own_levels = task_.own_levels,
                  .end = task_.level_count,
                  .assignment = task_.assignment(),
                  .reading = workspace_.reading};
    for (const Entry& entry : task_.levels->entries) {
        marked_by_.levels.emplace_back(entry.grid);
    }
    // Marks by the old task must not be shown or saved under the new one.
    marks_.clear();
    remarks_.clear();
    listed_.clear();
    progress_ = 0;
    fetching_.cancel();
    marking_.start({marked_by_});
}

void ClassMarking::update() {
    is_showing_ = is_showing_ && shown_over_ == std::pair(static_cast<int>(workspace_.mode),
                                                          workspace_.level_version());
    try {
        take_marks();
    } catch (const JobFailure& failure) {
        take_failure(failure.what());
    }
    try {
        take_trace();
    } catch (const JobFailure& failure) {
        workspace_.notices.warn("This trace cannot be played: " + printable(failure.what()));
    }
}

void ClassMarking::take_marks() {
    progress_ = marking_.take_progress().value_or(progress_);
    std::optional<MarkedClass> reply = marking_.take();
    if (!reply) {
        return;
    }
    MarkedClass& marked = *reply;
    if (marked.marks.empty()) {
        take_failure(marked.left_out.at(0));
        return;
    }
    const auto first_of = [](const std::vector<std::string>& messages) {
        return printable(messages[0]) +
               (messages.size() > 1 ? fmt::format(" ({} more like this)", messages.size() - 1)
                                    : "");
    };
    if (!marked.left_out.empty()) {
        workspace_.notices.fail("Not marked: " + first_of(marked.left_out));
    }
    if (!marked.warnings.empty()) {
        workspace_.notices.warn(first_of(marked.warnings));
    }
    last_good_ = task_;
    marks_ = std::move(marked.marks);
    remarks_ = common_remarks(marks_);
    set_filter(std::nullopt);
}

// A wrong choice of a file must not close the class.
void ClassMarking::take_failure(const std::string& trouble) {
    workspace_.notices.fail(printable(trouble));
    if (task_.own_levels != last_good_.own_levels || task_.roster != last_good_.roster) {
        set_task(last_good_);
    } else {
        paths_.clear();
        is_showing_ = false;
    }
}

std::shared_ptr<const Collection> ClassMarking::collection_of(std::size_t student) const {
    if (!task_.own_levels) {
        return task_.levels;
    }
    Collection own{.file = "the student's levels", .is_adapted = true};
    for (const Level& level : levels_of(student)) {
        own.entries.push_back(entry_of(to_grid(level.board, level.start)));
    }
    return std::make_shared<const Collection>(std::move(own));
}

void ClassMarking::take_trace() {
    std::optional<FetchTrace::Reply> reply = fetching_.take();
    if (reply && !reply->review.trouble.empty()) {
        throw JobFailure(reply->review.trouble);
    }
    if (reply && workspace_.open(collection_of(reply->student), reply->level)) {
        constexpr std::uint64_t most_to_sit_through = 30;
        const std::optional<ProvedFault>& fault = reply->review.grade.fault;
        const bool is_far = fault && fault->states > most_to_sit_through;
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

std::size_t ClassMarking::levels_at_hand() const {
    std::size_t most = task_.own_levels && !marks_.empty() ? 0 : task_.levels->entries.size();
    for (const StudentMark& mark : marks_) {
        most = std::max(most, mark.own_levels.size());
    }
    return most;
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
    fetching_.start({marked_by_, marks_[student], student, level,
                     fmt::format("{}, level {}", name_of(student), level + 1)});
}

std::string ClassMarking::feedback() const {
    const std::vector<std::string> names = feedback_names(marks_);
    std::vector<TextFile> files;
    files.reserve(marks_.size());
    for (const StudentMark& mark : marks_) {
        files.push_back({names[files.size()], feedback_for(mark, marked_by_.levels_of(mark),
                                                           task_.assignment(), points)});
    }
    return files.size() == 1 ? files[0].text : zip_of(files);
}

}  // namespace sokoscope
