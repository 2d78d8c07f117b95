#include "capture/lattice_fit.h"

#include <algorithm>
#include <cmath>

#include "capture/edge_profile.h"
#include "capture/tile_groups.h"
#include "core/grid.h"

// Edges alone cannot tell a tile from a brick, or a tile's border from a box's. So they only
// propose lattices, and the tiles decide: the true lattice cuts the picture into the fewest kinds
// of tile. Any other cuts boxes into pieces or joins neighbours, and both make new kinds.

namespace sokoscope::capture {
namespace {

constexpr double hopeless_cost = 64;

double elongation(const Lattice& lattice) {
    const double ratio = lattice.columns.pitch() / lattice.rows.pitch();
    return std::max(ratio, 1 / ratio);
}

int tiles_at_pitch(const Ruling& outline, double pitch) {
    return std::clamp(static_cast<int>(std::lround(outline.length() / pitch)), 1, max_grid_side);
}

std::vector<Lattice> proposals(const EdgeProfile& across, const EdgeProfile& down,
                               const Lattice& outline) {
    std::vector<Lattice> lattices;
    const auto propose = [&](const Lattice& lattice) {
        if (elongation(lattice) < 1.6 && std::ranges::find(lattices, lattice) == lattices.end()) {
            lattices.push_back(lattice);
        }
    };
    const std::vector<Ruling> likely_rows = down.likely_rulings();
    for (const Ruling& rows : likely_rows) {
        propose({across.best_ruling(tiles_at_pitch(outline.columns, rows.pitch())), rows});
    }
    for (const Ruling& columns : across.likely_rulings()) {
        propose({columns, down.best_ruling(tiles_at_pitch(outline.rows, columns.pitch()))});
        for (const Ruling& rows : likely_rows) {
            propose({columns, rows});
        }
    }
    return lattices;
}

// The number of kinds of tile, with surcharges. It is never below that number.
double cost_of(const Lattice& lattice, const Lattice& outline, double kinds) {
    // A few huge tiles are few kinds too, but they do not repeat.
    const double variety = kinds / lattice.tile_count();
    const double cost =
        kinds * (1 + 4 * std::max(0.0, variety - 0.3)) * (elongation(lattice) > 1.08 ? 1.3 : 1);
    // Ties go to larger tiles, then to the corners as marked.
    const double drift = std::abs(lattice.columns.line(lattice.columns.tiles / 2.0) -
                                  (outline.columns.start + outline.columns.end) / 2) +
                         std::abs(lattice.rows.line(lattice.rows.tiles / 2.0) -
                                  (outline.rows.start + outline.rows.end) / 2);
    return cost + 0.5 * std::log2(lattice.tile_count()) + 0.5 * drift / lattice.rows.pitch();
}

// How much tiles differ from their group's first, right up to their borders. It is least where
// no sliver of a neighbour falls inside a tile.
double unlikeness(const TileSampler& sampler, const Lattice& lattice,
                  const std::vector<TileGroup>& groups) {
    constexpr std::size_t enough_tiles = 60;
    double sum = 0;
    for (const TileGroup& group : groups) {
        const TileLook first = sampler.look(lattice, group.front(), 0);
        for (std::size_t rank = 1; rank < group.size(); rank += group.size() / enough_tiles + 1) {
            sum += difference(first, sampler.look(lattice, group[rank], 0));
        }
    }
    return sum;
}

// Grouping forgives a lattice that is a little off, but the user's eye does not.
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

}  // namespace

Lattice fit_lattice(const Screenshot& picture, const TileSampler& sampler, const Lattice& outline) {
    const EdgeProfile across(picture, outline, EdgeProfile::Axis::across);
    const EdgeProfile down(picture, outline, EdgeProfile::Axis::down);

    Lattice best = outline;
    const double rough_pitch = std::max(outline.columns.length(), outline.rows.length()) / 10;
    best.columns.tiles = tiles_at_pitch(outline.columns, rough_pitch);
    best.rows.tiles = tiles_at_pitch(outline.rows, rough_pitch);
    double least_cost = hopeless_cost;
    std::vector<TileGroup> best_groups;

    for (const Lattice& proposal : proposals(across, down, outline)) {
        const std::vector<Ruling> row_shifts = down.likely_shifts(proposal.rows);
        for (const Ruling& columns : across.likely_shifts(proposal.columns)) {
            for (const Ruling& rows : row_shifts) {
                const Lattice lattice{columns, rows};
                const auto groups =
                    group_tiles(sampler, lattice, default_tolerance, static_cast<int>(least_cost));
                // A level shows at least a player, a box and something else.
                if (!groups || groups->size() < 3) {
                    continue;
                }
                const double cost = cost_of(lattice, outline, static_cast<double>(groups->size()));
                if (cost < least_cost) {
                    least_cost = cost;
                    best = lattice;
                    best_groups = *groups;
                }
            }
        }
    }
    return settled(sampler, best, best_groups);
}

}  // namespace sokoscope::capture
