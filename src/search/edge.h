#pragma once

#include "core/walk.h"

namespace sokoscope {

// A stored state does not say how it was reached; that follows from its parent.

// For cells that are neighbours.
Direction direction_between(const Board& board, Cell from, Cell to);

// For positions that are one push apart.
Push push_between(const Board& board, const Position& before, const Position& after);

}  // namespace sokoscope
