#pragma once

#include <memory>
#include <stop_token>
#include <string>
#include <string_view>

#include "classroom/trace/grade_trace.h"
#include "classroom/trace/script.h"
#include "search/search.h"

namespace sokoscope {

// All that a screen needs of a trace.
struct TraceReview {
    std::string trouble;  // Why the text is no trace of the level; then the rest is empty.
    TraceGrade grade;
    TraceScript script;
};

TraceReview review_trace(std::string_view text, const Level& level, const SearchOptions& options,
                         const std::stop_token& stop = {});

// Plays the trace as a search. Its options have the rules that the trace seems to use.
Search replay_of(const std::shared_ptr<const TraceReview>& review, const Level& level,
                 SearchOptions options, const Limits& limits = {});

}  // namespace sokoscope
