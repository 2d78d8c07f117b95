#pragma once

#include <cstdint>
#include <vector>

#include "core/grid.h"

namespace sokoscope::formats {

// How far the first player of a grid could walk with no boxes in the way. Unlike a Board it takes
// any grid, valid or not.
class Outline {
public:
    Outline() = default;
    explicit Outline(const Grid& grid);

    bool reaches(int x, int y) const { return reached_[y * width_ + x] != 0; }
    bool open_above() const { return open_above_; }
    bool open_below() const { return open_below_; }
    // The player can walk to some edge of the grid.
    bool open() const { return open_above_ || open_below_ || open_beside_; }

private:
    int width_ = 0;
    std::vector<std::uint8_t> reached_;
    bool open_above_ = false;
    bool open_below_ = false;
    bool open_beside_ = false;
};

Grid with_wall_ring(const Grid& grid);

}  // namespace sokoscope::formats
