#pragma once

#include <vector>

#include "solver/board/maze.h"

namespace sokoscope::solver {

// A rotation or a reflection. For each cell, it holds the cell that it is mapped to.
using Symmetry = std::vector<Cell>;

// The symmetries that map the level onto itself, including the player. The first is the identity.
std::vector<Symmetry> symmetries_of(const Maze& maze);

Bitboard image_of(const Bitboard& cells, const Symmetry& symmetry);

// The index of the symmetry that maps a state to its canonical form. All the mirror images of a
// state have the same canonical form.
int canonical_turn(std::span<const Symmetry> symmetries, const Bitboard& boxes, Cell player);

}  // namespace sokoscope::solver
