#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "classroom/course/gradebook.h"
#include "classroom/course/marking_task.h"
#include "formats/collection.h"
#include "host/job.h"

namespace sokoscope {

class Watch;
class WatchMode;
class Workspace;

// The traces of a class, or of one student, marked in the background. Nothing of it is stored.
class ClassMarking {
public:
    // What the students were asked to do.
    struct Task {
        SearchOptions search;
        bool checks_h = false;
        EdgeCosts costs;
        std::string keys;  // Other letters for up, down, left and right.
        std::optional<std::filesystem::path> roster;
        // A folder or a zip with a file for each student. It takes the place of `levels`.
        std::optional<std::filesystem::path> own_levels;
        std::shared_ptr<const Collection> levels;  // All are valid.
        std::optional<std::size_t> level_count;    // If only the first ones were set.

        bool operator==(const Task&) const = default;
        Assignment assignment() const;
    };

    ClassMarking(Workspace& workspace, Watch& watch, WatchMode& watch_mode)
        : workspace_(workspace), watch_(watch), watch_mode_(watch_mode) {}

    // A zip or a folder, or several traces.
    void open(std::vector<std::filesystem::path> paths);
    // Traces of several levels that arrive together are one student's work.
    void note_trace(const std::filesystem::path& file);
    void update();

    bool is_open() const { return !paths_.empty(); }
    bool is_working() const { return marking_.pending() || fetching_.pending(); }
    double progress() const { return progress_; }
    // The class takes the place of the current mode until the user goes somewhere else.
    bool is_showing() const { return is_showing_; }
    void set_showing(bool showing);
    // "homework.zip · 120 students".
    std::string title() const;

    const Task& task() const { return task_; }
    void set_task(const Task& task);
    // The traps, and the collection that was open when the class came, if that is the user's.
    const std::vector<std::shared_ptr<const Collection>>& level_choices() const {
        return level_choices_;
    }
    const std::vector<Level>& levels_of(std::size_t student) const {
        return marked_by_.levels_of(marks_[student]);
    }
    // The most that anybody could have been set, and the most that anybody is marked on.
    std::size_t levels_at_hand() const;
    std::size_t levels_marked() const { return task_.level_count.value_or(levels_at_hand()); }

    const std::vector<StudentMark>& marks() const { return marks_; }
    const std::vector<RemarkCount>& remarks() const { return remarks_; }
    std::string name_of(std::size_t student) const;

    // The students who are listed: all, or those with one remark.
    const std::vector<std::size_t>& listed() const { return listed_; }
    const std::optional<Remark>& filter() const { return filter_; }
    void set_filter(std::optional<Remark> remark);
    // Among the student's levels, the one that best shows the filter's remark, or else the worst.
    std::size_t telling_level(std::size_t student) const;

    // Opens the trace in Watch mode, and goes to its fault.
    void play(std::size_t student, std::size_t level);

    std::string gradebook() const { return gradebook_of(marks_, points); }
    // A zip with a file for each student, or the text of the only one.
    std::string feedback() const;

    Points points;
    bool hides_names = false;

private:
    struct MarkAll;
    struct FetchTrace;

    void mark();
    void take_marks();
    void take_trace();
    void take_failure(const std::string& trouble);
    std::shared_ptr<const Collection> collection_of(std::size_t student) const;

    Workspace& workspace_;
    Watch& watch_;
    WatchMode& watch_mode_;
    std::vector<std::filesystem::path> paths_;
    std::vector<std::filesystem::path> recent_traces_;
    Clock::time_point last_trace_came_;
    bool is_showing_ = false;
    std::pair<int, std::uint64_t> shown_over_;  // The mode, and the version of the level.

    Task task_;
    Task last_good_;
    std::vector<std::shared_ptr<const Collection>> level_choices_;
    MarkingTask marked_by_;
    std::vector<StudentMark> marks_;
    std::vector<RemarkCount> remarks_;
    std::optional<Remark> filter_;
    std::vector<std::size_t> listed_;
    double progress_ = 0;
    Job<MarkAll> marking_;
    Job<FetchTrace> fetching_;
};

}  // namespace sokoscope
