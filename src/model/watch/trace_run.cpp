#include "model/watch/trace_run.h"

#include <algorithm>

#include "core/plain.h"
#include "formats/error.h"
#include "text/printable.h"

namespace sokoscope {

struct TraceRun::Review {
    TraceSource source;
    Level level;
    SearchOptions options;

    TraceReview run(const std::stop_token& stop) const {
        try {
            return review_trace(source.read(), level, options, stop);
        } catch (const FormatError& error) {
            return {.trouble = printable(error.cause())};
        }
    }
    static TraceReview out_of_memory() {
        return {.trouble = "there is not enough memory to judge it"};
    }
};

void TraceRun::judge(const Level& level, const SearchOptions& options) {
    review_ = std::make_shared<const TraceReview>();
    job_.start({source_, level, options});
}

bool TraceRun::update() {
    std::optional<TraceReview> review = job_.take();
    if (review) {
        review_ = std::make_shared<const TraceReview>(std::move(*review));
    }
    return review.has_value();
}

std::optional<std::uint64_t> TraceRun::fault_expansion() const {
    if (!review_->grade.fault) {
        return std::nullopt;
    }
    return std::min<std::uint64_t>(review_->grade.fault->states, review_->script.expansions.size());
}

}  // namespace sokoscope
