#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "explain/legs.h"

namespace sokoscope {

// A moment at which a plan gains something that lasts.
struct Milestone {
    enum class Gain : std::uint8_t {
        goal,     // A goal has its box for good.
        room,     // The player can walk to `cells` for the first time.
        doorway,  // The box that stood in the doorway has gone, and no box rests there again.
        passage,  // The last box has gone through the doorway.
        line_up,  // The next boxes go straight to the goals in `cells`, and stay there.
        turn,     // The player has got round a box, which now goes back the way that it came.
    };

    Gain gain = Gain::goal;
    std::size_t legs = 0;  // How many legs come before it.
    int worth = 0;         // How good a place it is to end a stage: from 1 to about 6.
    std::vector<Cell> cells;
};

// The legs are those of a plan from the level's start. The result is in no order.
std::vector<Milestone> milestones_of(const Level& level, std::span<const Leg> legs);

}  // namespace sokoscope
