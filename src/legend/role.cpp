#include "legend/role.h"

#include <algorithm>

namespace sokoscope {

std::string_view name_of(Role role) {
    constexpr std::array<std::string_view, all_roles.size()> names{
        "wall", "floor", "box", "goal", "player", "box-on-goal", "player-on-goal"};
    return names[static_cast<std::size_t>(role)];
}

std::optional<Role> role_named(std::string_view name) {
    const auto found = std::ranges::find(all_roles, name, [](Role any) { return name_of(any); });
    return found == all_roles.end() ? std::nullopt : std::optional(*found);
}

Grid KindGrid::with_roles(std::span<const Role> roles) const {
    Grid grid(width, height);
    for (int cell = 0; cell < width * height; ++cell) {
        grid.at(cell % width, cell / width) = tile_of(roles[kinds[cell]]);
    }
    return grid;
}

}  // namespace sokoscope
