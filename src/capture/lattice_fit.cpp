#include "capture/lattice_fit.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sokoscope::capture {
namespace {

// With every tile of which at least this much is in the area.
Ruling ruling_over(const Ruling& area, double pitch, double phase) {
    constexpr double visible = 0.6;
    const double first = std::ceil((area.start - (1 - visible) * pitch - phase) / pitch);
    const double start = phase + first * pitch;
    const int tiles = std::max(1, static_cast<int>((area.end - start) / pitch + 1 - visible));
    return {start, start + tiles * pitch, tiles};
}

// Whatever surrounds the board never repeats,
// so it adds about the same wherever the lattice lies.
double novelty_of(const TileSampler& sampler, const Lattice& lattice) {
    constexpr std::size_t kinds_in_mind = 48;
    const double pitch = lattice.columns.pitch();
    const auto tolerance = static_cast<int>(10 + 150 / pitch);
    std::vector<TileSketch> recent;
    double novelty = 0;
    for (int tile = 0; tile < lattice.tile_count(); ++tile) {
        const TileSketch sketch = sampler.sketch(lattice, tile);
        auto known = std::ranges::find_if(recent, [&](const TileSketch& other) {
            return std::ranges::equal(sketch, other,
                                      [&](int a, int b) { return std::abs(a - b) <= tolerance; });
        });
        if (known == recent.end()) {
            novelty += sampler.edges_inside(lattice, tile) + pitch;
            recent.resize(std::min(recent.size() + 1, kinds_in_mind));
            known = recent.end() - 1;
            *known = sketch;
        }
        std::rotate(recent.begin(), known, known + 1);
    }
    return novelty;
}

// How much tiles differ from their group's first, right up to their borders.
double unlikeness(const TileSampler& sampler, const Lattice& lattice,
                  const std::vector<TileGroup>& groups) {
    constexpr std::size_t enough_tiles = 40;
    double sum = 0;
    for (const TileGroup& group : groups) {
        const TileLook first = sampler.look(lattice, group.front(), 0);
        for (std::size_t rank = 1; rank < group.size(); rank += group.size() / enough_tiles + 1) {
            sum += difference(first, sampler.look(lattice, group[rank], 0));
        }
    }
    return sum;
}

}  // namespace

LaidLattice lay_lattice(const TileSampler& sampler, const Lattice& area, Pitch pitch) {
    Lattice best{ruling_over(area.columns, pitch.across, area.columns.start),
                 ruling_over(area.rows, pitch.down, area.rows.start)};
    double least = novelty_of(sampler, best);
    const auto slide = [&](Ruling Lattice::* axis, int steps, double share) {
        const Ruling from = best.*axis;
        for (int step = -steps; step <= steps; ++step) {
            Lattice moved = best;
            moved.*axis = ruling_over(area.*axis, from.pitch(), from.line(step * share));
            if (const double novelty = step == 0 ? least : novelty_of(sampler, moved);
                novelty < least) {
                least = novelty;
                best = moved;
            }
        }
    };
    const int coarse = std::clamp(static_cast<int>(pitch.across / 3), 3, 8);
    for (const auto axis : {&Lattice::columns, &Lattice::rows, &Lattice::columns}) {
        slide(axis, coarse, 0.5 / coarse);
        slide(axis, 2, 0.5 / coarse / 3);
    }
    return {best, least};
}

Lattice extended_over(const Lattice& lattice, const Lattice& area) {
    return {ruling_over(area.columns, lattice.columns.pitch(), lattice.columns.start),
            ruling_over(area.rows, lattice.rows.pitch(), lattice.rows.start)};
}

Lattice settled(const TileSampler& sampler, Lattice lattice, const std::vector<TileGroup>& groups) {
    double least = unlikeness(sampler, lattice, groups);
    const auto slide = [&](Ruling Lattice::* axis, double start_share, double end_share) {
        const Lattice before = lattice;
        for (int step = -12; step <= 12; ++step) {
            const double shift = (before.*axis).pitch() * step / 48;
            Lattice moved = before;
            (moved.*axis).start += shift * start_share;
            (moved.*axis).end += shift * end_share;
            if (const double unlike = unlikeness(sampler, moved, groups); unlike < least) {
                least = unlike;
                lattice = moved;
            }
        }
    };
    for (const auto& [start_share, end_share] : {std::pair{1.0, 1.0}, {0.5, 0.0}, {0.0, 0.5}}) {
        slide(&Lattice::columns, start_share, end_share);
        slide(&Lattice::rows, start_share, end_share);
    }
    return lattice;
}

}  // namespace sokoscope::capture
