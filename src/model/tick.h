#pragma once

#include "limits/limits.h"

namespace sokoscope {

// One frame's share of time.
struct Tick {
    double seconds = 0;  // Since the last frame; capped, so that a stall makes nothing jump.
    Clock::time_point deadline = Clock::time_point::max();  // For work on the frame's thread.
};

}  // namespace sokoscope
