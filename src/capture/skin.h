#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "capture/tile_sampler.h"
#include "legend/role.h"

namespace sokoscope::capture {

// A tile whose role the user has confirmed.
struct KnownTile {
    std::vector<std::uint8_t> look;  // A TileLook, rounded.
    Role role = Role::floor;

    bool operator==(const KnownTile&) const = default;
};

using Skin = std::vector<KnownTile>;  // The tiles of one game.

KnownTile known_tile(const TileLook& look, Role role);

// One picture seldom shows every tile of its game.
Skin with_older_tiles(Skin skin, const Skin& older);

// That of the known tile which looks most alike, if one is near enough.
std::optional<Role> role_in(const Skin& skin, const TileLook& look);

}  // namespace sokoscope::capture
