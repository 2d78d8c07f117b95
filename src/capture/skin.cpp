#include "capture/skin.h"

#include <algorithm>
#include <cmath>

namespace sokoscope::capture {
namespace {

constexpr float same_tile = 16;

TileLook look_of(const KnownTile& tile) {
    TileLook look{};
    std::copy_n(tile.look.begin(), std::min(tile.look.size(), look.size()), look.begin());
    return look;
}

}  // namespace

std::optional<Role> role_in(const Skin& skin, const TileLook& look) {
    std::optional<Role> role;
    float nearest = same_tile;
    for (const KnownTile& tile : skin) {
        if (const float apart = difference(look_of(tile), look); apart < nearest) {
            nearest = apart;
            role = tile.role;
        }
    }
    return role;
}

KnownTile known_tile(const TileLook& look, Role role) {
    KnownTile tile{.role = role};
    for (const float value : look) {
        tile.look.push_back(static_cast<std::uint8_t>(std::clamp(std::lround(value), 0L, 255L)));
    }
    return tile;
}

Skin with_older_tiles(Skin skin, const Skin& older) {
    constexpr std::size_t most_tiles = 80;
    for (const KnownTile& tile : older) {
        if (skin.size() < most_tiles && !role_in(skin, look_of(tile))) {
            skin.push_back(tile);
        }
    }
    return skin;
}

}  // namespace sokoscope::capture
