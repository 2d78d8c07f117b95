#pragma once

#include <span>
#include <vector>

#include "legend/clues.h"

// The first two steps of a guess: which kinds are walls that enclose a room, and what is inside it.
namespace sokoscope::legend {

// Where the player of one grid might walk.
struct Room {
    std::vector<int> cells;
    int open_cells = 0;  // Those on the edge of the grid.
    std::size_t kinds = 0;
};

struct Enclosure {
    std::vector<bool> is_wall;  // By kind.
    std::vector<Room> rooms;    // One for each grid.
};

// Calls visit(neighbour) above, below, left and right of a cell; with -1 past the edge.
template <typename Visit>
void for_each_neighbour(const KindGrid& grid, int cell, Visit visit) {
    const int x = cell % grid.width;
    visit(cell < grid.width ? -1 : cell - grid.width);
    visit(cell + grid.width < grid.width * grid.height ? cell + grid.width : -1);
    visit(x == 0 ? -1 : cell - 1);
    visit(x + 1 == grid.width ? -1 : cell + 1);
}

// Every way worth trying: no wall, a common kind with its variants, or two common kinds. The
// simplest come first.
std::vector<Enclosure> likely_enclosures(std::span<const KindGrid> grids, int kind_count,
                                         const Clues& clues);

struct Casting {
    std::vector<Role> roles;  // By kind.
    Surprise surprise = 0;
    Surprise unplayed = 0;  // The same if no box were stuck, and the level could be solved.
};

// Roles for the kinds inside, by their look and their counts. These are the few least surprising,
// and none above `limit`.
std::vector<Casting> likely_castings(std::span<const KindGrid> grids, const Enclosure& enclosure,
                                     const Clues& clues, Surprise limit);

}  // namespace sokoscope::legend
