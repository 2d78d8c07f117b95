#pragma once

#include <span>
#include <string>
#include <vector>

#include "classroom/course/marks.h"

namespace sokoscope {

// CSV with a row for each student: student, their ids, score, causes, verdict, found, and each
// level.
std::string gradebook_of(std::span<const StudentMark> marks, const Points& points);

// The sentences and boards of one trace's grade, each line indented.
std::vector<std::string> lines_about(const LevelGrade& grade, const Level& level);

// The report for one student. The levels are all those of the grader.
std::string feedback_for(const StudentMark& mark, std::span<const Level> levels,
                         const Assignment& assignment, const Points& points);

// A file name for each student. They differ, and are safe on every system.
std::vector<std::string> feedback_names(std::span<const StudentMark> marks);

}  // namespace sokoscope
