#pragma once

#include "capture/pitch.h"
#include "capture/tile_groups.h"

namespace sokoscope::capture {

struct LaidLattice {
    Lattice lattice;
    double novelty = 0;  // What it would take to draw each kind of tile once.
};

// Covers the area with tiles of this size, placed so that they come in the fewest kinds. Any other
// place cuts boxes into pieces and joins neighbours, and both make new kinds.
LaidLattice lay_lattice(const TileSampler& sampler, const Lattice& area, Pitch pitch);

// The same lines, over all of the area.
Lattice extended_over(const Lattice& lattice, const Lattice& area);

// Moves the corners by parts of a tile, until no sliver of a neighbour falls inside one.
Lattice settled(const TileSampler& sampler, Lattice lattice, const std::vector<TileGroup>& groups);

}  // namespace sokoscope::capture
