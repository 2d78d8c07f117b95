#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/grid.h"

// A board from elsewhere is a grid of kinds: the symbols of a text, or the tiles of a picture that
// look alike. It becomes a level once each kind has a role.
namespace sokoscope {

enum class Role : std::uint8_t { wall, floor, box, goal, player, box_on_goal, player_on_goal };

inline constexpr std::array all_roles{Role::wall,          Role::floor,  Role::box,
                                      Role::goal,          Role::player, Role::box_on_goal,
                                      Role::player_on_goal};

// "wall", "box-on-goal": as on the command line.
std::string_view name_of(Role role);
std::optional<Role> role_named(std::string_view name);

constexpr Tile tile_of(Role role) {
    using enum Role;
    return {.wall = role == wall,
            .goal = role == goal || role == box_on_goal || role == player_on_goal,
            .box = role == box || role == box_on_goal,
            .player = role == player || role == player_on_goal};
}

using Kind = int;  // Counted from 0.

struct KindGrid {
    int width = 0;
    int height = 0;
    std::vector<Kind> kinds;  // In reading order.

    Grid with_roles(std::span<const Role> roles) const;

    bool operator==(const KindGrid&) const = default;
};

}  // namespace sokoscope
