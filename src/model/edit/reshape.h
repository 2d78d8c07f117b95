#pragma once

#include "core/direction.h"
#include "core/grid.h"

namespace sokoscope {

// Keeps the top left corner. The size is held within the limits.
Grid resized(const Grid& grid, int width, int height);

// Moves everything by one square. What leaves at one edge comes back at the other, so nothing is
// lost.
Grid shifted(const Grid& grid, Direction direction);

Grid rotated_clockwise(const Grid& grid);
Grid mirrored_left_right(const Grid& grid);
Grid mirrored_top_bottom(const Grid& grid);

// Removes the empty rows and columns at the edges, unless the player can walk there.
Grid cropped(const Grid& grid);

}  // namespace sokoscope
