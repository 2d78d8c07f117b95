#include "capture/board_outline.h"

#include <algorithm>

namespace sokoscope::capture {
namespace {

constexpr int stands_out = 20;

// Shapes are traced in blocks of pixels, which bridges the gaps that some skins leave between
// tiles.
constexpr int block_side = 4;

// Right and bottom are past the end.
struct Bounds {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    int shorter_side() const { return std::min(right - left, bottom - top); }
    void include(const Bounds& other) {
        *this = shorter_side() == 0
                    ? other
                    : Bounds{std::min(left, other.left), std::min(top, other.top),
                             std::max(right, other.right), std::max(bottom, other.bottom)};
    }
};

// The median of the outermost pixels, so that a title bar along one side does not sway it.
Pixel edge_colour(const Screenshot& picture) {
    std::vector<Pixel> edge;
    for (int x = 0; x < picture.width; ++x) {
        edge.insert(edge.end(), {picture.at(x, 0), picture.at(x, picture.height - 1)});
    }
    for (int y = 0; y < picture.height; ++y) {
        edge.insert(edge.end(), {picture.at(0, y), picture.at(picture.width - 1, y)});
    }
    const auto middle = edge.begin() + std::ssize(edge) / 2;
    std::ranges::nth_element(edge, middle, {}, [](Pixel p) { return p[0] + p[1] + p[2]; });
    return *middle;
}

// For each block, the bounds of its pixels that stand out. A ring of empty blocks lies around.
struct Blocks {
    int stride;
    std::vector<Bounds> bounds;

    Blocks(const Screenshot& picture, Pixel background)
        : stride(picture.width / block_side + 3),
          bounds(stride * (picture.height / block_side + 3)) {
        for (int y = 0; y < picture.height; ++y) {
            for (int x = 0; x < picture.width; ++x) {
                if (difference(picture.at(x, y), background) > stands_out) {
                    bounds[(y / block_side + 1) * stride + x / block_side + 1].include(
                        {x, y, x + 1, y + 1});
                }
            }
        }
    }

    // Empties the blocks that hang together with this one, and returns their bounds.
    Bounds take_shape(int first) {
        Bounds shape;
        std::vector<int> pending{first};
        while (!pending.empty()) {
            const int block = pending.back();
            pending.pop_back();
            if (bounds[block].shorter_side() == 0) {
                continue;
            }
            shape.include(bounds[block]);
            bounds[block] = {};
            for (const int row : {block - stride, block, block + stride}) {
                pending.insert(pending.end(), {row - 1, row, row + 1});
            }
        }
        return shape;
    }
};

// On a picture cropped to the board, the colour at the edge is that of the walls, and the room
// inside them stands out as well as any board does.
Bounds largest_shape(const Screenshot& picture) {
    Blocks blocks(picture, edge_colour(picture));
    Bounds largest;
    for (int block = 0; block < std::ssize(blocks.bounds); ++block) {
        if (blocks.bounds[block].shorter_side() > 0) {
            // By the shorter side: a toolbar may well be longer than the board.
            largest =
                std::ranges::max(largest, blocks.take_shape(block), {}, &Bounds::shorter_side);
        }
    }
    return largest;
}

}  // namespace

Lattice guess_outline(const Screenshot& picture) {
    Bounds shape = largest_shape(picture);
    if (shape.shorter_side() * 8 < std::min(picture.width, picture.height)) {
        shape = {0, 0, picture.width, picture.height};
    }
    const auto ruling = [](double start, double end) { return Ruling{start, end}; };
    return {ruling(shape.left, shape.right), ruling(shape.top, shape.bottom)};
}

}  // namespace sokoscope::capture
