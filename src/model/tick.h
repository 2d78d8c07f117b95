#pragma once

#include <chrono>

#include "limits/limits.h"

namespace sokoscope {

// The time that one frame has.
struct Tick {
    double seconds =
        0;  // Since the last frame. It has an upper limit, so nothing jumps after a delay.
    Clock::time_point deadline = Clock::time_point::max();  // For work on the frame's thread.

    // For work that must leave time for what comes after it.
    Tick first_part(double share) const {
        const Clock::time_point now = Clock::now();
        return {seconds,
                now + std::chrono::duration_cast<Clock::duration>((deadline - now) * share)};
    }
};

}  // namespace sokoscope
