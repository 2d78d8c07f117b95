#include "model/play/polisher.h"

#include <algorithm>
#include <chrono>
#include <utility>

namespace sokoscope {
namespace {

constexpr std::chrono::seconds pause_before_polishing{1};
constexpr double seconds_to_polish = 4;

}  // namespace

bool is_tail_of(const PushLine& tail, const PushLine& whole) {
    return tail.size() <= whole.size() && std::equal(tail.rbegin(), tail.rend(), whole.rbegin());
}

void Polisher::reset() {
    shortening_.cancel();
    polished_.clear();
    has_work_ = false;
}

std::optional<PushLine> Polisher::update(const Game& game, const PushLine& plan, bool may,
                                         bool at_once) {
    const bool had_work = std::exchange(has_work_, may && !is_done_with(plan));
    if (!had_work || !has_work_ || game.pushes() != line_) {
        shortening_.cancel();
        line_ = game.pushes();
        due_ = Clock::now() + pause_before_polishing;
        return std::nullopt;
    }
    if (!shortening_.running()) {
        if (at_once || Clock::now() >= due_) {
            from_ = game.rest_of_level();
            shortening_.start(*from_, replay(*from_, route_through(*from_, plan).value()),
                              Metric::moves, seconds_to_polish);
        }
        return std::nullopt;
    }
    std::optional<PushLine> shorter;
    if (shortening_.take_gain()) {
        shorter = pushes_along(*from_, route_of(shortening_.best().lurd));
    }
    if (!shortening_.running()) {
        polished_ = shorter.value_or(plan);
    }
    return shorter;
}

}  // namespace sokoscope
