#include "capture/tile_sampler.h"

#include <algorithm>
#include <cmath>

namespace sokoscope::capture {
namespace {

// A patch covers two by two of the squares between these cuts.
constexpr int cuts_a_side = patches_a_side + 2;
using Cuts = std::array<double, cuts_a_side>;

// Where a tile is cut into equal parts, as far as it lies in the picture.
class TileSpan {
public:
    TileSpan(const Ruling& ruling, int tile, double rim, int picture_side)
        : from_(std::clamp(ruling.line(tile + rim), 0.0, picture_side - 1.0)),
          to_(std::clamp<double>(ruling.line(tile + 1 - rim), from_ + 1, picture_side)) {}

    double cut(int index, int parts) const { return from_ + (to_ - from_) * index / parts; }
    int pixel(int index, int parts) const {
        return static_cast<int>(std::lrint(cut(index, parts)));
    }

private:
    double from_;
    double to_;
};

Cuts cuts_across(const Ruling& ruling, int tile, double rim, int picture_side) {
    const TileSpan span(ruling, tile, rim, picture_side);
    Cuts cuts{};
    for (int cut = 0; cut < cuts_a_side; ++cut) {
        cuts[cut] = span.cut(cut, cuts_a_side - 1);
    }
    return cuts;
}

}  // namespace

float difference(const TileLook& a, const TileLook& b) {
    float most = 0;
    for (std::size_t index = 0; index < a.size(); ++index) {
        most = std::max(most, std::abs(a[index] - b[index]));
    }
    return most;
}

TileSampler::TileSampler(const Screenshot& picture)
    : width_(picture.width), height_(picture.height), sums_((width_ + 1) * (height_ + 1)) {
    for (int y = 0; y < height_; ++y) {
        Totals row{};
        for (int x = 0; x < width_; ++x) {
            const int above = y * (width_ + 1) + x + 1;
            const Pixel pixel = picture.at(x, y);
            const bool on_edge = is_edge(pixel, picture.at(std::max(x - 1, 0), y)) ||
                                 is_edge(pixel, picture.at(x, std::max(y - 1, 0)));
            const Totals own{pixel[0], pixel[1], pixel[2], on_edge ? 1U : 0U};
            for (std::size_t channel = 0; channel < own.size(); ++channel) {
                row[channel] += own[channel];
                sums_[above + width_ + 1][channel] = sums_[above][channel] + row[channel];
            }
        }
    }
}

TileSampler::Sum TileSampler::sum_to(double x, double y) const {
    const int left = std::min(static_cast<int>(x), width_ - 1);
    const int top = std::min(static_cast<int>(y), height_ - 1);
    const auto* upper = &sums_[top * (width_ + 1) + left];
    const auto* lower = upper + width_ + 1;
    const auto blend = [](double from, double to, double share) {
        return from + (to - from) * share;
    };
    Sum sum{};
    for (int channel = 0; channel < 3; ++channel) {
        sum[channel] = blend(blend(upper[0][channel], upper[1][channel], x - left),
                             blend(lower[0][channel], lower[1][channel], x - left), y - top);
    }
    return sum;
}

TileLook TileSampler::look(const Lattice& lattice, int tile, double rim) const {
    const Cuts xs = cuts_across(lattice.columns, tile % lattice.columns.tiles, rim, width_);
    const Cuts ys = cuts_across(lattice.rows, tile / lattice.columns.tiles, rim, height_);
    std::array<std::array<Sum, cuts_a_side>, cuts_a_side> sums{};
    for (int y = 0; y < cuts_a_side; ++y) {
        for (int x = 0; x < cuts_a_side; ++x) {
            sums[y][x] = sum_to(xs[x], ys[y]);
        }
    }
    TileLook look{};
    auto* mean = look.data();
    for (int y = 0; y < patches_a_side; ++y) {
        for (int x = 0; x < patches_a_side; ++x) {
            const double area = std::max((xs[x + 2] - xs[x]) * (ys[y + 2] - ys[y]), 0.01);
            for (int channel = 0; channel < 3; ++channel) {
                const double sum = sums[y + 2][x + 2][channel] - sums[y + 2][x][channel] -
                                   sums[y][x + 2][channel] + sums[y][x][channel];
                *mean++ = static_cast<float>(sum / area);
            }
        }
    }
    return look;
}

TileSampler::Totals TileSampler::totals(int left, int top, int right, int bottom) const {
    const Totals* upper = &sums_[top * (width_ + 1)];
    const Totals* lower = &sums_[bottom * (width_ + 1)];
    Totals sum{};
    for (std::size_t part = 0; part < sum.size(); ++part) {
        sum[part] = lower[right][part] - lower[left][part] - upper[right][part] + upper[left][part];
    }
    return sum;
}

TileSketch TileSampler::sketch(const Lattice& lattice, int tile) const {
    const TileSpan across(lattice.columns, tile % lattice.columns.tiles, 0, width_);
    const TileSpan down(lattice.rows, tile / lattice.columns.tiles, 0, height_);
    const std::array xs{across.pixel(0, 3), across.pixel(1, 3), across.pixel(2, 3),
                        across.pixel(3, 3)};
    const std::array ys{down.pixel(0, 3), down.pixel(1, 3), down.pixel(2, 3), down.pixel(3, 3)};
    TileSketch sketch{};
    auto* mean = sketch.data();
    for (int y = 0; y < 3; ++y) {
        for (int x = 0; x < 3; ++x) {
            const Totals sum = totals(xs[x], ys[y], xs[x + 1], ys[y + 1]);
            const float share =
                1.0F / static_cast<float>(std::max((xs[x + 1] - xs[x]) * (ys[y + 1] - ys[y]), 1));
            for (int channel = 0; channel < 3; ++channel) {
                *mean++ = static_cast<std::uint8_t>(static_cast<float>(sum[channel]) * share);
            }
        }
    }
    return sketch;
}

void TileSampler::shrink(const Lattice& lattice, int tile, int side,
                         std::span<std::array<float, 3>> colours) const {
    constexpr double rim = 0.04;
    const TileSpan across(lattice.columns, tile % lattice.columns.tiles, rim, width_);
    const TileSpan down(lattice.rows, tile / lattice.columns.tiles, rim, height_);
    std::vector<Sum> corners;
    corners.reserve((side + 1) * (side + 1));
    for (int at = 0; at < (side + 1) * (side + 1); ++at) {
        corners.push_back(
            sum_to(across.cut(at % (side + 1), side), down.cut(at / (side + 1), side)));
    }
    const double area =
        (across.cut(1, side) - across.cut(0, side)) * (down.cut(1, side) - down.cut(0, side));
    for (int at = 0; at < side * side; ++at) {
        const Sum* upper = &corners[at + at / side];
        const Sum* lower = upper + side + 1;
        for (int channel = 0; channel < 3; ++channel) {
            colours[at][channel] = static_cast<float>(
                (lower[1][channel] - lower[0][channel] - upper[1][channel] + upper[0][channel]) /
                area);
        }
    }
}

int TileSampler::edges_inside(const Lattice& lattice, int tile) const {
    constexpr double rim = 0.08;
    const TileSpan across(lattice.columns, tile % lattice.columns.tiles, rim, width_);
    const TileSpan down(lattice.rows, tile / lattice.columns.tiles, rim, height_);
    return static_cast<int>(
        totals(across.pixel(0, 1), down.pixel(0, 1), across.pixel(1, 1), down.pixel(1, 1)).back());
}

}  // namespace sokoscope::capture
