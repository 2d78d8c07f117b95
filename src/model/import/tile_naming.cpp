#include "model/import/tile_naming.h"

#include <algorithm>

namespace sokoscope {

void TileNaming::regroup(const capture::Lattice& lattice, std::vector<capture::TileGroup> groups) {
    if (lattice.columns.tiles != lattice_.columns.tiles ||
        lattice.rows.tiles != lattice_.rows.tiles) {
        names_.clear();
    }
    lattice_ = lattice;
    names_.resize(lattice.tile_count());
    groups_ = std::move(groups);
    selected_ = 0;
}

std::size_t TileNaming::group_of(int tile) const {
    const auto holds_it = [&](const capture::TileGroup& group) {
        return std::ranges::find(group, tile) != group.end();
    };
    return std::ranges::find_if(groups_, holds_it) - groups_.begin();
}

std::size_t TileNaming::unnamed_count() const {
    return std::ranges::count_if(
        groups_, [&](const capture::TileGroup& group) { return !names_[group.front()]; });
}

void TileNaming::name_selected(Brush name) {
    for (const int tile : groups_[selected_]) {
        names_[tile] = name;
    }
    for (std::size_t ahead = 1; ahead < groups_.size(); ++ahead) {
        if (!name_of((selected_ + ahead) % groups_.size())) {
            select(selected_ + ahead);
            return;
        }
    }
}

Grid TileNaming::grid() const {
    Grid grid(lattice_.columns.tiles, lattice_.rows.tiles);
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        const Tile named = tile_of(name_of(group).value_or(Brush::floor));
        for (const int tile : groups_[group]) {
            grid.at(tile % grid.width(), tile / grid.width()) = named;
        }
    }
    return grid;
}

}  // namespace sokoscope
