#pragma once

#include <vector>

#include "capture/lattice.h"
#include "capture/screenshot.h"

// The size of a tile. A board's edges meet their like when the picture is shifted by one tile, and
// those of text, buttons and photographs do not.
namespace sokoscope::capture {

// Smaller tiles than this, in pixels, cannot be told apart.
inline constexpr double least_pitch = 7;

struct Pitch {
    double across = 0;
    double down = 0;
};

// Within the area, whose numbers of tiles do not matter. A brick's size may be among them.
std::vector<Pitch> likely_pitches(const Screenshot& picture, const Lattice& area);

}  // namespace sokoscope::capture
