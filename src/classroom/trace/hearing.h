#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "classroom/trace/doubts.h"

namespace sokoscope {

// A student's trace of one level.
struct HandedTrace {
    std::size_t level = 0;  // Among the grader's, from 0.
    // It may be called more than once, and may throw FormatError. It is empty if there is
    // no file.
    std::function<std::string()> read;
    int first_line = 1;
};

// One trace on its way to a grade.
struct Hearing {
    const HandedTrace* handed = nullptr;
    std::unique_ptr<Exhibit> exhibit;  // Null if the trace cannot be followed at all.
    std::vector<Fault> faults;
    std::optional<Doubt> doubt;
    std::optional<TraceError> error;  // If the text is no trace at all.

    bool has_proof() const { return std::ranges::any_of(faults, &Fault::is_proved); }
    bool is_clean() const { return exhibit && faults.empty() && !doubt; }
    void dismiss(Doubt reason) {
        exhibit.reset();
        error.reset();
        faults.clear();
        doubt = std::move(reason);
    }
};

// Reads the trace and finds its faults. The hearing refers to the first two.
Hearing hear(const HandedTrace& handed, Truth& truth, const Assignment& assignment,
             std::size_t memory_bytes);

}  // namespace sokoscope
