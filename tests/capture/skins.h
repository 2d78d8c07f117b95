#pragma once

#include <string>
#include <vector>

#include "capture/lattice.h"
#include "capture/screenshot.h"
#include "core/grid.h"

namespace sokoscope::test {

using capture::Pixel;

// How an imagined game draws a tile. `u` and `v` run from 0 to 1 across it.
struct Skin {
    const char* name;
    Pixel background;
    Pixel (*paint)(Tile tile, bool odd_square, double u, double v);
    double tallness = 1;  // A tile's height over its width.
    bool smooth = true;   // Or scaled with hard pixels.
};

const std::vector<Skin>& skins();

struct PaintedGame {
    std::string file;
    capture::Lattice lattice;  // The truth.
};

// The grid in a window with a toolbar, as a JPEG of that quality or, for 0, as a PNG.
PaintedGame paint_game(const Grid& grid, const Skin& skin, double pitch, int quality);

}  // namespace sokoscope::test
