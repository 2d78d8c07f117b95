#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "classroom/course/marks.h"
#include "formats/read_options.h"
#include "limits/limits.h"

// Marking a whole class, as the command line and the window both do it.
namespace sokoscope {

struct MarkingTask {
    std::vector<std::filesystem::path> submissions;  // See read_hand_ins().
    std::optional<std::filesystem::path> roster;
    // A folder or a zip with a file of levels for each student. It takes the place of `levels`.
    std::optional<std::filesystem::path> own_levels;
    std::vector<Level> levels;
    std::size_t first = 0;           // The first level that was set, from 0.
    std::optional<std::size_t> end;  // One past the last, if not all were set.
    Assignment assignment;
    ReadOptions reading;

    const std::vector<Level>& levels_of(const StudentMark& mark) const {
        return own_levels ? mark.own_levels : levels;
    }
};

struct MarkedClass {
    std::vector<StudentMark> marks;
    std::vector<std::string> warnings;
    std::vector<std::string> left_out;  // Why, for each student whose own levels cannot be read.
};

// `report` is told how many students are done, and of how many. Throws FormatError.
MarkedClass mark_class(const MarkingTask& task, const Limits& limits, const std::stop_token& stop,
                       const std::function<void(std::size_t, std::size_t)>& report);

// The text of a trace that was marked, and the line of its file at which it starts. Throws
// FormatError.
std::pair<std::string, int> trace_in(const MarkingTask& task, const StudentMark& mark,
                                     std::size_t level);

}  // namespace sokoscope
