#pragma once

#include <optional>
#include <stop_token>
#include <string>

#include "classroom/trace/faults.h"

namespace sokoscope {

// With neither a match nor a fault, a limit stopped the judging, and the message says so.
struct TraceGrade {
    bool match = false;
    std::optional<FaultKind> fault;
    std::string message;  // Whole sentences, fit to hand to the student.

    // The rest is about the fault.
    int line = 0;              // In the file.
    std::uint64_t states = 0;  // How many lines of states there are up to and including that one.
    std::string path;          // LURD, to the state that shows it; its last step may be blocked.
    Position position;         // Of that state.
    std::optional<Cell> box;   // The box that the message speaks of.
    std::string likely_cause;
};

// Judges the trace as a run of that algorithm. The options' rules and order play no part: any
// sound pruning and any order of successors are right.
TraceGrade grade_trace(Trace& trace, const SearchOptions& options, const Limits& limits = {},
                       std::stop_token stop = {});

}  // namespace sokoscope
