#include "model/watch/right_search.h"

#include <utility>

namespace sokoscope {

void RightSearch::follow(const Record& trace, const Tick& tick) {
    constexpr std::uint64_t most_beyond_the_trace = 1'000'000;
    if (std::exchange(serial_, trace.serial()) != trace.serial()) {
        search_.emplace(trace.level(), trace.options(),
                        Limits{.memory_bytes = default_memory_limit() / 4});
    }
    const bool runs_on = trace.status() != Status::running && trace.now() > 0;
    has_caught_up_ = search_->run_to(
        Search::at_expansion(trace.now() + (runs_on ? most_beyond_the_trace : 0)), tick.deadline);
}

}  // namespace sokoscope
