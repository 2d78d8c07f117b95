#pragma once

#include <vector>

#include "solver/board/maze.h"

namespace sokoscope::solver {

// A rotation or reflection: for each cell, its image.
using Symmetry = std::vector<Cell>;

// Those that leave the level as it is, player included. The first moves nothing.
std::vector<Symmetry> symmetries_of(const Maze& maze);

Bitboard image_of(const Bitboard& cells, const Symmetry& symmetry);

// The index of the symmetry that gives a state its least image, which all its images share.
int canonical_turn(std::span<const Symmetry> symmetries, const Bitboard& boxes, Cell player);

}  // namespace sokoscope::solver
