#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/trace/program_grade.h"
#include "classroom/trace/script.h"
#include "search/search.h"

namespace sokoscope {

// What a screen says about a trace. Of its faults, it shows the first of those that do most harm.
struct TraceGrade {
    bool match = false;
    std::optional<ProvedFault> fault;  // Its message also speaks of the others, and of the cause.
    std::string message;               // About all but the faults.
    std::vector<std::string> rivals;   // Causes that the trace does not tell apart.
};

// All that a screen needs of a trace.
struct TraceReview {
    std::string trouble;  // Why the text is no trace of the level. The rest is then empty.
    TraceGrade grade;
    TraceScript script;
};

TraceReview review_trace(std::string_view text, const Level& level, const SearchOptions& options,
                         const std::stop_token& stop = {});
// For a trace that has been judged, as this one of a program's.
TraceReview review_of(const TraceText& text, const Level& level, const Assignment& assignment,
                      const ProgramGrade& program, std::size_t index);

// Plays the trace as a search. Its options have the rules that the trace seems to use.
Search replay_of(const std::shared_ptr<const TraceReview>& review, const Level& level,
                 SearchOptions options, const Limits& limits = {});

}  // namespace sokoscope
