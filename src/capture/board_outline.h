#pragma once

#include "capture/lattice.h"
#include "capture/screenshot.h"

namespace sokoscope::capture {

// A first guess at the board's corners, as a lattice of one tile: the largest shape that stands
// out from the colour at the picture's edge, or else the whole picture.
Lattice guess_outline(const Screenshot& picture);

}  // namespace sokoscope::capture
