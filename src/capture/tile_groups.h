#pragma once

#include <optional>
#include <vector>

#include "capture/tile_sampler.h"

namespace sokoscope::capture {

// How far, in steps of one colour channel, tiles of a group may differ.
inline constexpr float default_tolerance = 22;

// Tiles that look alike, the most typical one first.
using TileGroup = std::vector<int>;

// Every tile is in one group, and larger groups come first. Nothing if there would be more than
// `most` groups, which is the mark of a lattice that does not fit.
std::optional<std::vector<TileGroup>> group_tiles(const TileSampler& sampler,
                                                  const Lattice& lattice, float tolerance,
                                                  int most);

}  // namespace sokoscope::capture
