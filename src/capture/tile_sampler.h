#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "capture/lattice.h"
#include "capture/screenshot.h"

namespace sokoscope::capture {

// What a tile looks like: the mean colours of 5 x 5 overlapping patches. Means hide JPEG noise and
// a pixel of misplacement; the patches keep off the rim, where neighbours bleed in.
inline constexpr int patches_a_side = 5;
using TileLook = std::array<float, patches_a_side * patches_a_side * 3>;

// The largest difference in any patch and channel, so that even a small mark tells tiles apart.
float difference(const TileLook& a, const TileLook& b);

// The same in 3 x 3 patches of whole pixels, for when thousands of lattices are tried.
using TileSketch = std::array<std::uint8_t, 3 * 3 * 3>;

// Gives the look of any tile in constant time, from a table of summed areas.
class TileSampler {
public:
    explicit TileSampler(const Screenshot& picture);

    double picture_area() const { return static_cast<double>(width_) * height_; }

    // The rim is the share of the tile that is left out on each side.
    TileLook look(const Lattice& lattice, int tile, double rim = 0.11) const;
    TileSketch sketch(const Lattice& lattice, int tile) const;
    // To `side` x `side` mean colours.
    void shrink(const Lattice& lattice, int tile, int side,
                std::span<std::array<float, 3>> colours) const;
    // How many pixels lie on an edge, away from the rim.
    int edges_inside(const Lattice& lattice, int tile) const;

private:
    using Sum = std::array<double, 3>;

    // Over everything above and left of a point, which may lie between pixels.
    Sum sum_to(double x, double y) const;

    // Red, green, blue and edges, over a rectangle of whole pixels.
    using Totals = std::array<std::uint32_t, 4>;
    Totals totals(int left, int top, int right, int bottom) const;

    int width_;
    int height_;
    std::vector<Totals> sums_;
};

}  // namespace sokoscope::capture
