#pragma once

namespace sokoscope::capture {

// A stretch of one axis of a picture, in pixels, cut into equal tiles.
struct Ruling {
    double start = 0;
    double end = 0;
    int tiles = 1;

    double length() const { return end - start; }
    double pitch() const { return length() / tiles; }
    double line(double index) const { return start + index * pitch(); }

    bool operator==(const Ruling&) const = default;
};

// Where a board's tiles lie in a picture. Tiles are numbered in reading order.
struct Lattice {
    Ruling columns;
    Ruling rows;

    int tile_count() const { return columns.tiles * rows.tiles; }

    bool operator==(const Lattice&) const = default;
};

}  // namespace sokoscope::capture
