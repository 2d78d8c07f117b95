#pragma once

#include <span>
#include <vector>

#include "legend/rooms.h"

// The second step of a guess: roles for the kinds inside the walls, by their look and their counts.
namespace sokoscope::legend {

struct Casting {
    std::vector<Role> roles;  // By kind.
    Surprise surprise = 0;
    Surprise of_stuck_boxes = 0;  // The part of it that comes from boxes in corners.
};

// The few least surprising ones, and none above `limit`.
std::vector<Casting> likely_castings(std::span<const KindGrid> grids, const Enclosure& enclosure,
                                     const Clues& clues, Surprise limit);

}  // namespace sokoscope::legend
