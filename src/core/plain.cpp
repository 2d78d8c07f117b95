#include "core/plain.h"

#include <algorithm>

namespace sokoscope {

PlainGrid to_plain(const Grid& grid) {
    const int count = grid.width() * grid.height();
    const Tile* first = count > 0 ? &grid.at(0, 0) : nullptr;
    return {grid.width(), grid.height(), {first, first + count}};
}

Grid from_plain(const PlainGrid& plain) {
    Grid grid(plain.width, plain.height);
    if (!plain.tiles.empty()) {
        std::ranges::copy(plain.tiles, &grid.at(0, 0));
    }
    return grid;
}

PlainLevel to_plain(const Level& level) {
    return {to_grid(level.board, level.start)};
}

Level from_plain(const PlainLevel& plain) {
    return Level(plain.grid);
}

}  // namespace sokoscope
