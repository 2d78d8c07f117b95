#pragma once

#include <vector>

#include "core/level.h"

// Grid and Level as plain values, so that a job can carry them: see host/serialize.h.
namespace sokoscope {

struct PlainGrid {
    int width = 0;
    int height = 0;
    std::vector<Tile> tiles;
};

struct PlainLevel {
    Grid grid;
};

PlainGrid to_plain(const Grid& grid);
Grid from_plain(const PlainGrid& plain);

PlainLevel to_plain(const Level& level);
Level from_plain(const PlainLevel& plain);

}  // namespace sokoscope
