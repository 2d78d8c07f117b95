#pragma once

#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "capture/tile_clues.h"

// From a picture to a board. Edges only propose lattices, and Sokoban decides: the right lattice
// cuts the picture into a level, and any other into pieces that make none.
namespace sokoscope::capture {

struct BoardReading {
    Lattice lattice;
    KindGrid tiles;                 // Empty if hardly any two tiles look alike.
    std::vector<Role> roles;        // By kind.
    std::vector<Role> rival_roles;  // Another reading that is about as likely, if there is one.
    std::vector<int> samples;       // By kind, its most typical tile.
    float tolerance = default_tolerance;
    bool is_found = false;  // If not, the lattice and the roles are only a start.
    bool is_doubtful = true;
    std::optional<std::size_t> skin;  // Which of the known ones it is drawn in.

    Grid grid() const { return tiles.with_roles(roles); }
};

// Finds the board in the picture or in an area of it, whose corners may be a little off, and leaves
// out what surrounds it.
BoardReading find_board(const Screenshot& picture, const TileSampler& sampler,
                        std::optional<Lattice> area = {}, std::span<const Skin> skins = {},
                        const std::stop_token& stop = {});

// Takes the lattice as it is. Without a tolerance, the one that makes the best level is used.
BoardReading read_tiles(const TileSampler& sampler, const Lattice& lattice,
                        std::optional<float> tolerance = {}, std::span<const Skin> skins = {});

}  // namespace sokoscope::capture
