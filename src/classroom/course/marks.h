#pragma once

#include <cstddef>
#include <span>
#include <string>

#include <vector>

#include "classroom/assignment.h"
#include "classroom/course/roster.h"
#include "classroom/trace/program_grade.h"

namespace sokoscope {

struct StudentMark {
    Person person;
    ProgramGrade grade;
    std::size_t hand_in = 0;        // Its place among those that were read.
    std::vector<Level> own_levels;  // If each student has their own.
};

// A lecturer may change these. Each is at most the one before it.
struct Points {
    int right = 100;
    int wasteful = 85;  // If every level is right or only wastes work.
    int wrong = 60;     // Otherwise, times the share of the levels that the student has earned.
    int further = 5;    // Taken off `wasteful` for each mistake after the first.

    bool operator==(const Points&) const = default;
};

// Leaving a trace out never gives more than handing in a faulty one.
int score_of(const ProgramGrade& grade, const Points& points);

// One thing that was found in a student's work: a cause, a fault with no known cause, or a doubt.
struct Remark {
    Verdict verdict = Verdict::cannot_judge;
    std::string title;

    bool operator==(const Remark&) const = default;
};

// The worst come first. There are none if the work is right.
std::vector<Remark> remarks_on(const ProgramGrade& grade);
// Those in one line, or "Right".
std::string summary_of(const ProgramGrade& grade);

struct RemarkCount {
    Remark remark;
    int students = 0;
};

// The worst kind comes first, and within a kind the commonest remark.
std::vector<RemarkCount> common_remarks(std::span<const StudentMark> marks);
// The last level for which anybody has handed in a trace, from 1. It is 0 if there is none.
std::size_t last_level_in(std::span<const StudentMark> marks);
// "51 right · 65 with a fault · 4 not judged".
std::string tally_of(std::span<const StudentMark> marks);

}  // namespace sokoscope
