#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "capture/tile_groups.h"
#include "model/edit/draft.h"

namespace sokoscope {

// The user goes through the groups of alike tiles and says what each one is.
class TileNaming {
public:
    // Each group keeps the name that its first tile had, unless the lattice has other tiles now.
    void regroup(const capture::Lattice& lattice, std::vector<capture::TileGroup> groups);

    const std::vector<capture::TileGroup>& groups() const { return groups_; }
    std::optional<Brush> name_of(std::size_t group) const { return names_[groups_[group].front()]; }
    std::size_t group_of(int tile) const;
    std::size_t unnamed_count() const;

    std::size_t selected() const { return selected_; }
    void select(std::size_t group) { selected_ = group % groups_.size(); }

    // Then selects the next group that has no name.
    void name_selected(Brush name);

    // Tiles with no name yet are floor.
    Grid grid() const;

private:
    capture::Lattice lattice_;
    std::vector<capture::TileGroup> groups_;
    std::vector<std::optional<Brush>> names_;  // By tile.
    std::size_t selected_ = 0;
};

}  // namespace sokoscope
