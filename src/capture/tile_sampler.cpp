#include "capture/tile_sampler.h"

#include <algorithm>
#include <cmath>

namespace sokoscope::capture {
namespace {

// A patch covers two by two of the squares between these cuts.
constexpr int cuts_a_side = patches_a_side + 2;
using Cuts = std::array<double, cuts_a_side>;

Cuts cuts_across(const Ruling& ruling, int tile, double rim, int picture_side) {
    Cuts cuts{};
    for (int cut = 0; cut < cuts_a_side; ++cut) {
        const double share = rim + (1 - 2 * rim) * cut / (cuts_a_side - 1);
        cuts[cut] = std::clamp<double>(ruling.line(tile + share), 0, picture_side);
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
        std::array<std::uint32_t, 3> row{};
        for (int x = 0; x < width_; ++x) {
            const int above = y * (width_ + 1) + x + 1;
            for (int channel = 0; channel < 3; ++channel) {
                row[channel] += picture.at(x, y)[channel];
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

}  // namespace sokoscope::capture
