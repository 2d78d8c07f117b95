#pragma once

#include <span>
#include <vector>

#include "capture/tile_sampler.h"

namespace sokoscope::capture {

// How far, in steps of one colour channel, tiles of a group may differ.
inline constexpr float default_tolerance = 22;

// Tiles that look alike, the most typical one first.
using TileGroup = std::vector<int>;

// Every tile is in one group, and larger groups come first. None if hardly any two are alike.
std::vector<TileGroup> group_tiles(std::span<const TileLook> looks, float tolerance);

}  // namespace sokoscope::capture
