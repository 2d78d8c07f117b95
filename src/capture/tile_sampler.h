#pragma once

#include <array>
#include <cstdint>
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

// Gives the look of any tile in constant time, from a table of summed areas.
class TileSampler {
public:
    explicit TileSampler(const Screenshot& picture);

    // The rim is the share of the tile that is left out on each side.
    TileLook look(const Lattice& lattice, int tile, double rim = 0.11) const;

private:
    using Sum = std::array<double, 3>;

    // Over everything above and left of a point, which may lie between pixels.
    Sum sum_to(double x, double y) const;

    int width_;
    int height_;
    std::vector<std::array<std::uint32_t, 3>> sums_;
};

}  // namespace sokoscope::capture
