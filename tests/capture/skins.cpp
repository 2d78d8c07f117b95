#include "capture/skins.h"

#include <stb_image_write.h>

#include <algorithm>
#include <cmath>

namespace sokoscope::test {
namespace {

double from_centre(double u, double v) {
    return std::hypot(u - 0.5, v - 0.5);
}

double from_rim(double u, double v) {
    return std::min({u, v, 1 - u, 1 - v});
}

// Plain shapes, with no line between neighbours.
Pixel paint_flat(Tile tile, bool /*odd_square*/, double u, double v) {
    if (tile.wall) {
        return {90, 100, 120};
    }
    if (tile.box && from_rim(u, v) > 0.12) {
        return tile.goal ? Pixel{70, 190, 130} : Pixel{225, 165, 70};
    }
    if (tile.player && from_centre(u, v) < 0.27) {
        return {80, 160, 240};
    }
    const bool ring = tile.goal && std::abs(from_centre(u, v) - 0.3) < 0.07;
    return ring ? Pixel{70, 200, 160} : Pixel{38, 42, 52};
}

// The bricks repeat more often than the tiles do, and have the stronger edges.
Pixel paint_bricks(Tile tile, bool /*odd_square*/, double u, double v) {
    if (tile.wall) {
        const double course = v * 4;
        const double brick = u * 2 + std::floor(course) / 2;
        const bool mortar = std::fmod(course, 1) < 0.2 || std::fmod(brick, 1) < 0.1;
        return mortar ? Pixel{205, 195, 180} : Pixel{150, 62, 45};
    }
    if (tile.box && from_rim(u, v) > 0.05) {
        const bool brace = from_rim(u, v) < 0.15 || std::abs(u - v) < 0.07;
        const Pixel wood = tile.goal ? Pixel{150, 95, 45} : Pixel{215, 165, 90};
        return brace ? Pixel{95, 60, 25} : wood;
    }
    if (tile.player && (from_centre(u, v + 0.25) < 0.14 || (std::abs(u - 0.5) < 0.1 && v > 0.4))) {
        return {30, 50, 130};
    }
    const bool cross =
        tile.goal && from_rim(u, v) > 0.2 && std::min(std::abs(u - v), std::abs(u + v - 1)) < 0.09;
    return cross ? Pixel{200, 30, 30} : Pixel{222, 210, 170};
}

// A chequered floor, gaps between the walls, and only a small dot for a goal.
Pixel paint_pastel(Tile tile, bool odd_square, double u, double v) {
    if (tile.wall) {
        return from_rim(u, v) < 0.04 ? Pixel{250, 250, 245} : Pixel{140, 150, 170};
    }
    if (tile.box && from_centre(u, v) < 0.42) {
        return tile.goal ? Pixel{130, 200, 150} : Pixel{240, 170, 150};
    }
    if (tile.player && std::abs(u - 0.5) < (v - 0.15) / 2 && v < 0.85) {
        return tile.goal ? Pixel{90, 60, 170} : Pixel{160, 120, 210};
    }
    if (tile.goal && from_centre(u, v) < 0.15) {
        return {215, 100, 120};
    }
    return odd_square ? Pixel{236, 232, 220} : Pixel{205, 208, 190};
}

// Four greens and sprites of 8 x 8 pixels, as on an old handheld.
Pixel paint_handheld(Tile tile, bool /*odd_square*/, double u, double v) {
    constexpr std::array<Pixel, 4> greens{
        {{200, 220, 150}, {135, 170, 95}, {65, 110, 70}, {20, 45, 35}}};
    u = (std::floor(u * 8) + 0.5) / 8;
    v = (std::floor(v * 8) + 0.5) / 8;
    if (tile.wall) {
        return greens[u > 0.9 || v > 0.9 ? 3 : 2];
    }
    if (tile.box) {
        return greens[from_rim(u, v) < 0.1 || (tile.goal && from_rim(u, v) > 0.3) ? 3 : 1];
    }
    if (tile.player && from_centre(u, v) < 0.33) {
        return greens[3];
    }
    return greens[tile.goal && std::abs(from_rim(u, v) - 0.19) < 0.01 ? 1 : 0];
}

// Nothing but a colour for each tile, so half a tile repeats as well as a whole one.
Pixel paint_swatches(Tile tile, bool /*odd_square*/, double /*u*/, double /*v*/) {
    if (tile.wall) {
        return {120, 120, 120};
    }
    const auto level = [](bool on) { return static_cast<std::uint8_t>(on ? 220 : 45); };
    return {level(tile.box), level(tile.goal), level(tile.player)};
}

Pixel colour_at(const Grid& grid, const Skin& skin, const capture::Lattice& lattice, double x,
                double y) {
    const double column = (x - lattice.columns.start) / lattice.columns.pitch();
    const double row = (y - lattice.rows.start) / lattice.rows.pitch();
    const int tile_x = static_cast<int>(std::floor(column));
    const int tile_y = static_cast<int>(std::floor(row));
    if (grid.contains(tile_x, tile_y)) {
        return skin.paint(grid.at(tile_x, tile_y), (tile_x + tile_y) % 2 == 1, column - tile_x,
                          row - tile_y);
    }
    if (y < 18) {
        const bool lettering = y > 5 && y < 13 && x < 90 && std::fmod(x, 7) < 4;
        return lettering ? Pixel{20, 20, 20} : Pixel{190, 190, 200};
    }
    return skin.background;
}

void append_bytes(void* file, void* bytes, int size) {
    static_cast<std::string*>(file)->append(static_cast<const char*>(bytes), size);
}

}  // namespace

const std::vector<Skin>& skins() {
    static const std::vector<Skin> all{
        {"flat", {18, 20, 26}, paint_flat},
        {"bricks", {0, 90, 90}, paint_bricks},
        {"tall bricks", {0, 0, 0}, paint_bricks, 1.25},
        {"pastel", {250, 250, 245}, paint_pastel},
        {"handheld", {200, 220, 150}, paint_handheld, 1, false},
        {"swatches", {255, 255, 255}, paint_swatches},
    };
    return all;
}

PaintedGame paint_game(const Grid& grid, const Skin& skin, double pitch, int quality) {
    const capture::Lattice lattice{{37, 37 + grid.width() * pitch, grid.width()},
                                   {45, 45 + grid.height() * pitch * skin.tallness, grid.height()}};
    const int width = static_cast<int>(lattice.columns.end) + 58;
    const int height = static_cast<int>(lattice.rows.end) + 23;
    const std::vector<double> samples = skin.smooth ? std::vector{0.25, 0.75} : std::vector{0.5};
    std::vector<Pixel> pixels(static_cast<std::size_t>(width) * height);
    for (int index = 0; index < width * height; ++index) {
        const int x = index % width;
        const int y = index / width;
        for (const double dx : samples) {
            for (const double dy : samples) {
                const Pixel colour = colour_at(grid, skin, lattice, x + dx, y + dy);
                for (int channel = 0; channel < 3; ++channel) {
                    pixels[index][channel] += colour[channel] / (samples.size() * samples.size());
                }
            }
        }
    }
    PaintedGame shot{.lattice = lattice};
    if (quality == 0) {
        stbi_write_png_to_func(append_bytes, &shot.file, width, height, 3, pixels.data(), 0);
    } else {
        stbi_write_jpg_to_func(append_bytes, &shot.file, width, height, 3, pixels.data(), quality);
    }
    return shot;
}

}  // namespace sokoscope::test
