#pragma once

#include <vector>

#include "capture/lattice.h"
#include "capture/screenshot.h"

namespace sokoscope::capture {

// Smaller tiles than this, in pixels, cannot be told apart.
inline constexpr double least_pitch = 7;

// How much the colour changes at each place along one axis of a board. Tiles repeat, so the changes
// pile up at the same places within every tile, one of which is the border between tiles.
class EdgeProfile {
public:
    enum class Axis : std::uint8_t { across, down };

    // The outline's corners may be off by a third of a tile.
    EdgeProfile(const Screenshot& picture, const Lattice& outline, Axis axis);

    // The ruling of that many tiles, near the outline, whose lines meet the most change.
    Ruling best_ruling(int tiles) const;

    // The few numbers of tiles whose best rulings stand out most.
    std::vector<Ruling> likely_rulings() const;

    // The ruling, moved to each of the few places near the outline where change piles up.
    std::vector<Ruling> likely_shifts(const Ruling& ruling) const;

private:
    double change_at(double place) const;
    double prominence(const Ruling& ruling) const;

    Ruling outline_;
    std::vector<double> change_;  // At the border before each pixel, less the mean.
};

}  // namespace sokoscope::capture
