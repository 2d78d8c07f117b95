#pragma once

#include <cstddef>
#include <optional>

#include "explain/diagnosis.h"
#include "host/job.h"
#include "model/watch/playback.h"

namespace sokoscope {

// Why one of the solver's learnt deadlocks is lost, worked out as for a game in Play.
class PatternInquiry {
public:
    // The start of the level is the pattern, alone on the board.
    explicit PatternInquiry(Level alone);

    void update(double seconds);
    bool working() const { return job_.pending(); }
    const std::optional<Diagnosis>& diagnosis() const { return diagnosis_; }

    // Plays the next attempt to get out. After the last, it goes back to the pattern itself.
    void show_next_way_out();
    std::optional<std::size_t> way_out() const { return way_out_; }
    const Playback* playback() const { return playback_ ? &*playback_ : nullptr; }

private:
    struct Diagnose;

    Level alone_;
    Job<Diagnose> job_;
    std::optional<Diagnosis> diagnosis_;
    std::optional<std::size_t> way_out_;
    std::optional<Playback> playback_;
};

}  // namespace sokoscope
