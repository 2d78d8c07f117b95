#pragma once

#include <optional>

#include "classroom/seeded_random.h"
#include "core/level.h"

namespace sokoscope {

// A room is a solved level inside a ring of wall, with all its floor in one piece. Both functions
// give nothing when chance goes against that; the caller tries again.

std::optional<Level> random_room(int width, int height, int boxes, SeededRandom& random);

// The room with one wall built or taken down, or one goal moved.
std::optional<Level> altered_room(const Level& room, SeededRandom& random);

// One of the eight ways, from 0 to 7, to turn or mirror a grid.
Grid turned(const Grid& grid, int way);

}  // namespace sokoscope
