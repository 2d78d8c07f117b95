#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "classroom/trace/review.h"
#include "host/job.h"
#include "model/trace_source.h"

namespace sokoscope {

// A student's trace, judged in the background.
class TraceRun {
public:
    explicit TraceRun(TraceSource source) : source_(std::move(source)) {}
    // This is for a trace that has been judged already.
    TraceRun(TraceSource source, std::shared_ptr<const TraceReview> review)
        : source_(std::move(source)), review_(std::move(review)) {}

    void judge(const Level& level, const SearchOptions& options);
    // Returns true if the review has just arrived.
    bool update();

    const TraceSource& source() const { return source_; }
    bool working() const { return job_.pending(); }
    // The review is empty while the trace is being judged.
    const std::shared_ptr<const TraceReview>& review() const { return review_; }

    // The expansion of the line with the fault, or the last before it if that line cannot be
    // played.
    std::optional<std::uint64_t> fault_expansion() const;

private:
    struct Review;

    TraceSource source_;
    std::shared_ptr<const TraceReview> review_ = std::make_shared<const TraceReview>();
    Job<Review> job_;
};

}  // namespace sokoscope
