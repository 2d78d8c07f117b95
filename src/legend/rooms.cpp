#include "legend/rooms.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <numeric>
#include <set>
#include <utility>

namespace sokoscope::legend {
namespace {

constexpr std::size_t most_kinds_in_a_room = 28;

std::vector<Kind> commonest_kinds(std::span<const KindGrid> grids, int kind_count) {
    std::vector<int> counts(kind_count);
    for (const KindGrid& grid : grids) {
        for (const Kind kind : grid.kinds) {
            ++counts[kind];
        }
    }
    std::vector<Kind> kinds(kind_count);
    std::iota(kinds.begin(), kinds.end(), 0);
    std::ranges::sort(kinds, {}, [&](Kind kind) { return std::pair(-counts[kind], kind); });
    kinds.resize(std::min(kind_count, 10));
    return kinds;
}

std::vector<std::vector<bool>> likely_walls(std::span<const KindGrid> grids, int kind_count,
                                            const Clues& clues) {
    const std::vector<Kind> common = commonest_kinds(grids, kind_count);
    std::vector<std::vector<bool>> sets{std::vector<bool>(kind_count)};
    for (std::size_t rank = 0; rank < common.size(); ++rank) {
        std::vector<float> apart(kind_count);
        for (Kind kind = 0; kind < kind_count; ++kind) {
            apart[kind] = kind == common[rank] ? -1 : clues.unlikeness(kind, common[rank]);
        }
        for (const float limit : {-0.5F, 0.02F, 0.04F, 0.06F, 0.09F, 0.13F, 0.18F, 0.25F}) {
            std::vector<bool> walls(kind_count);
            std::transform(apart.begin(), apart.end(), walls.begin(),
                           [&](float distance) { return distance <= limit; });
            if (walls == sets.back()) {
                continue;
            }
            // The second kind may be a background that stands in for the outer wall.
            for (std::size_t second = 0; second < std::min<std::size_t>(common.size(), 5);
                 ++second) {
                if (!walls[common[second]] && limit < 0.05F) {
                    sets.push_back(walls);
                    sets.back()[common[second]] = true;
                }
            }
            sets.push_back(std::move(walls));
        }
    }
    return sets;
}

// The likeliest first: a room holds a player, a box and a goal, and is enclosed and large.
std::vector<Room> rooms_within(const KindGrid& grid, const std::vector<bool>& is_wall) {
    std::vector<Room> rooms;
    std::vector<std::uint8_t> seen(grid.kinds.size());
    std::vector<int> last_room_with(is_wall.size(), -1);
    for (int first = 0; first < std::ssize(seen); ++first) {
        if (seen[first] != 0 || is_wall[grid.kinds[first]]) {
            continue;
        }
        Room room{.cells = {first}};
        seen[first] = 1;
        for (std::size_t next = 0; next < room.cells.size(); ++next) {
            const int cell = room.cells[next];
            room.kinds += std::exchange(last_room_with[grid.kinds[cell]], first) != first ? 1 : 0;
            bool is_open = false;
            for_each_neighbour(grid, cell, [&](int beside) {
                is_open = is_open || beside < 0;
                if (beside >= 0 && seen[beside] == 0 && !is_wall[grid.kinds[beside]]) {
                    seen[beside] = 1;
                    room.cells.push_back(beside);
                }
            });
            room.open_cells += is_open ? 1 : 0;
        }
        if (room.kinds >= 3 && room.kinds <= most_kinds_in_a_room) {
            rooms.push_back(std::move(room));
        }
    }
    std::ranges::stable_sort(rooms, std::greater(), [](const Room& room) {
        return room.cells.size() * (room.open_cells == 0 ? 16 : 1);
    });
    return rooms;
}

}  // namespace

std::vector<Enclosure> likely_enclosures(std::span<const KindGrid> grids, int kind_count,
                                         const Clues& clues) {
    std::vector<Enclosure> enclosures;
    std::set<std::vector<std::vector<int>>> tried;
    const auto add = [&](Enclosure enclosure) {
        std::vector<std::vector<int>> cells(enclosure.rooms.size());
        std::ranges::transform(enclosure.rooms, cells.begin(), &Room::cells);
        if (!std::ranges::all_of(cells, &std::vector<int>::empty) && tried.insert(cells).second) {
            enclosures.push_back(std::move(enclosure));
        }
    };
    for (const std::vector<bool>& walls : likely_walls(grids, kind_count, clues)) {
        Enclosure enclosure{.is_wall = walls};
        for (const KindGrid& grid : grids) {
            std::vector<Room> rooms = rooms_within(grid, walls);
            if (clues.has_surroundings() && rooms.size() > 1) {
                add({walls, {rooms[1]}});
            }
            enclosure.rooms.push_back(rooms.empty() ? Room{} : std::move(rooms.front()));
        }
        add(std::move(enclosure));
    }
    std::ranges::stable_sort(enclosures, {},
                             [](const Enclosure& one) { return one.rooms[0].kinds; });
    return enclosures;
}

}  // namespace sokoscope::legend
