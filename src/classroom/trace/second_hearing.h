#pragma once

#include <span>

#include "classroom/trace/grader.h"

namespace sokoscope {

// A trace with faults may be a right trace of something else. These look for that, and then dismiss
// the faults with a doubt that names it.
class SecondHearing {
public:
    // It refers to both. The hearings are those of one student.
    SecondHearing(Grader& grader, std::span<Hearing> hearings)
        : grader_(grader), set_(grader.assignment()), hearings_(hearings) {}

    void look_for_other_level(Hearing& hearing);
    // Another algorithm, or other letters for the moves.
    void look_for_other_search();
    void look_for_other_costs();

private:
    static bool is_small(const Hearing& hearing);
    bool is_right_as(const Hearing& hearing, Truth& truth, const Assignment& other) const;
    bool opens_legally(const Hearing& hearing, std::size_t level) const;
    bool try_as(const Assignment& other, const Doubt& doubt);

    Grader& grader_;
    const Assignment& set_;
    std::span<Hearing> hearings_;
};

}  // namespace sokoscope
