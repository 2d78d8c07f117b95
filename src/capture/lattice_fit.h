#pragma once

#include "capture/tile_sampler.h"

namespace sokoscope::capture {

// Counts the columns and rows within an outline, and moves its corners onto the tiles' own. The
// corners may be off by a third of a tile. Where nothing fits, the outline is cut up as it is.
Lattice fit_lattice(const Screenshot& picture, const TileSampler& sampler, const Lattice& outline);

}  // namespace sokoscope::capture
