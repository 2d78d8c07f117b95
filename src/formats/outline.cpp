#include "formats/outline.h"

#include <utility>

namespace sokoscope::formats {

Outline::Outline(const Grid& grid)
    : width_(grid.width()), reached_(static_cast<std::size_t>(grid.width()) * grid.height()) {
    std::vector<std::pair<int, int>> pending;
    pending.reserve(reached_.size());
    const auto visit = [&](int x, int y) {
        if (!grid.contains(x, y)) {
            (y < 0 ? open_above_ : y == grid.height() ? open_below_ : open_beside_) = true;
        } else if (!grid.at(x, y).wall && !reaches(x, y)) {
            reached_[y * width_ + x] = 1;
            pending.emplace_back(x, y);
        }
    };
    for (int y = 0; y < grid.height() && pending.empty(); ++y) {
        for (int x = 0; x < width_ && pending.empty(); ++x) {
            if (grid.at(x, y).player) {
                visit(x, y);
            }
        }
    }
    while (!pending.empty()) {
        const auto [x, y] = pending.back();
        pending.pop_back();
        visit(x - 1, y);
        visit(x + 1, y);
        visit(x, y - 1);
        visit(x, y + 1);
    }
}

Grid with_wall_ring(const Grid& grid) {
    Grid ringed(grid.width() + 2, grid.height() + 2);
    for (int y = 0; y < ringed.height(); ++y) {
        for (int x = 0; x < ringed.width(); ++x) {
            ringed.at(x, y) =
                grid.contains(x - 1, y - 1) ? grid.at(x - 1, y - 1) : Tile{.wall = true};
        }
    }
    return ringed;
}

}  // namespace sokoscope::formats
