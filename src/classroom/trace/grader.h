#pragma once

#include <memory>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "classroom/mistakes/mutations.h"
#include "classroom/trace/hearing.h"
#include "classroom/trace/program_grade.h"

namespace sokoscope {

// Judges students' traces of the levels of one assignment. What it learns about a level serves
// every student. The limits are for each student.
class Grader {
public:
    Grader(std::vector<Level> levels, const Assignment& assignment, const Limits& limits = {},
           std::stop_token stop = {});
    Grader(const Grader&) = delete;
    Grader& operator=(const Grader&) = delete;

    const std::vector<Level>& levels() const { return levels_; }
    const Assignment& assignment() const { return assignment_; }
    const Allowance& allowance() const { return allowance_; }
    const std::vector<Mutation>& mutations() const { return mutations_; }
    Truth& truth_of(std::size_t level);

    // The result has a grade for each trace. With `of_one_run`, one run of the program printed them
    // all.
    ProgramGrade grade(std::span<const HandedTrace> traces, bool of_one_run = false);
    ProgramGrade grade(std::size_t level, std::string_view text);

    // The traces in the output of one run over many levels. Empty if it is about one level only.
    // They refer to the text.
    std::vector<HandedTrace> cases_in(std::string_view text) const;

private:
    std::vector<Level> levels_;
    Assignment assignment_;
    Allowance allowance_;
    std::vector<Mutation> mutations_;
    std::vector<std::unique_ptr<Truth>> truths_;
};

}  // namespace sokoscope
