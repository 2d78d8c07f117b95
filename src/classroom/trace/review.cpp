#include "classroom/trace/review.h"

#include <fmt/format.h>

namespace sokoscope {

TraceReview review_trace(std::string_view text, const Level& level, const SearchOptions& options,
                         const std::stop_token& stop) {
    try {
        Trace trace = read_trace(text, level, options.metric);
        TraceReview review{.grade = grade_trace(trace, options, {.seconds = 60}, stop)};
        const bool missed = review.grade.fault == FaultKind::missed_state;
        review.script = script_of(trace, options,
                                  missed ? trace.states.find(review.grade.position) : std::nullopt);
        return review;
    } catch (const TraceError& error) {
        return {.trouble = error.line == 0 ? error.what()
                                           : fmt::format("line {}: {}", error.line, error.what())};
    }
}

Search replay_of(const std::shared_ptr<const TraceReview>& review, const Level& level,
                 SearchOptions options, const Limits& limits) {
    options.rules = review->script.rules;
    options.order = all_directions;
    return Search(level, options, limits, author_of({review, &review->script}));
}

}  // namespace sokoscope
