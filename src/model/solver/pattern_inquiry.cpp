#include "model/solver/pattern_inquiry.h"

#include <utility>

#include "core/plain.h"

namespace sokoscope {

struct PatternInquiry::Diagnose {
    Level alone;

    std::optional<Diagnosis> run(const std::stop_token& stop) const {
        return diagnose(alone, alone.start.boxes, {.limits = {.seconds = 5}, .stop = stop});
    }
    static std::optional<Diagnosis> out_of_memory() { return std::nullopt; }
};

PatternInquiry::PatternInquiry(Level alone) : alone_(std::move(alone)) {
    job_.start({alone_});
}

void PatternInquiry::update(double seconds) {
    if (auto reply = job_.take()) {
        diagnosis_ = std::move(*reply);
    }
    if (playback_) {
        playback_->update(seconds);
    }
}

void PatternInquiry::show_next_way_out() {
    playback_.reset();
    way_out_ = way_out_ ? *way_out_ + 1 : 0;
    if (!diagnosis_ || *way_out_ >= diagnosis_->ways_out.size()) {
        way_out_.reset();
        return;
    }
    const Level culprits = with_only(alone_, diagnosis_->culprits.boxes);
    const auto route = route_through(culprits, diagnosis_->ways_out[*way_out_].pushes);
    playback_.emplace(culprits, replay(culprits, route.value_or(Route{})));
}

}  // namespace sokoscope
