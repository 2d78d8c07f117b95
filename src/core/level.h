#pragma once

#include <optional>
#include <string>

#include "core/board.h"
#include "core/grid.h"
#include "core/position.h"

namespace sokoscope {

// A playable level.
struct Level {
    // Throws std::invalid_argument with the words of why_invalid().
    explicit Level(const Grid& grid);

    // The same board from the middle of a game.
    Level starting_at(Position position) const;

    Board board;
    Position start;
};

// Why the grid is no level, as in "the level has no player".
std::optional<std::string> why_invalid(const Grid& grid);

// For a grid with unequal numbers of boxes and goals: both numbers, and what winning then means.
std::optional<std::string> unequal_counts_warning(const Grid& grid);

Grid to_grid(const Board& board, const Position& position);

}  // namespace sokoscope
