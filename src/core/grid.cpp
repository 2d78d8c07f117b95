#include "core/grid.h"

#include <algorithm>
#include <stdexcept>

namespace sokoscope {
namespace {

Tile tile_of(char symbol) {
    switch (symbol) {
        case '#': return {.wall = true};
        case ' ': return {};
        case '.': return {.goal = true};
        case '$': return {.box = true};
        case '*': return {.goal = true, .box = true};
        case '@': return {.player = true};
        case '+': return {.goal = true, .player = true};
        default: throw std::invalid_argument(std::string("not a board symbol: ") + symbol);
    }
}

bool has_wall_ring(const Grid& grid) {
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            const bool edge = x == 0 || y == 0 || x == grid.width() - 1 || y == grid.height() - 1;
            if (edge && !grid.at(x, y).wall) {
                return false;
            }
        }
    }
    return true;
}

}  // namespace

Grid::Grid(int width, int height)
    : width_(width), height_(height), tiles_(static_cast<std::size_t>(width) * height) {}

Grid Grid::from_symbols(std::string_view rows) {
    std::vector<std::string_view> lines;
    std::size_t width = 0;
    while (!rows.empty()) {
        const std::size_t end = std::min(rows.find('\n'), rows.size());
        lines.push_back(rows.substr(0, end));
        width = std::max(width, end);
        rows.remove_prefix(std::min(end + 1, rows.size()));
    }
    Grid grid(static_cast<int>(width), static_cast<int>(lines.size()));
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < std::ssize(lines[y]); ++x) {
            grid.at(x, y) = tile_of(lines[y][x]);
        }
    }
    return grid;
}

std::string Grid::to_symbols() const {
    std::string rows;
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x) {
            rows += symbol_of(at(x, y));
        }
        rows += '\n';
    }
    return rows;
}

int Grid::count(bool Tile::* feature) const {
    return static_cast<int>(
        std::count_if(tiles_.begin(), tiles_.end(), [&](Tile tile) { return tile.*feature; }));
}

std::vector<BoxWeight> Grid::weights() const {
    std::vector<BoxWeight> weights;
    if (std::ranges::any_of(tiles_, [](Tile tile) { return tile.box && tile.weight > 0; })) {
        for (const Tile tile : tiles_) {
            if (tile.box) {
                weights.push_back(tile.weight);
            }
        }
    }
    return weights;
}

void Grid::set_weights(std::span<const BoxWeight> weights) {
    std::size_t next = 0;
    for (Tile& tile : tiles_) {
        tile.weight = tile.box && next < weights.size() ? weights[next++] : 0;
    }
}

char symbol_of(Tile tile) {
    if (tile.wall) {
        return '#';
    }
    if (tile.box) {
        return tile.goal ? '*' : '$';
    }
    if (tile.player) {
        return tile.goal ? '+' : '@';
    }
    return tile.goal ? '.' : ' ';
}

bool exceeds_size_limit(const Grid& grid) {
    const int side = std::max(grid.width(), grid.height());
    return side > max_board_side && (side > max_grid_side || !has_wall_ring(grid));
}

}  // namespace sokoscope
