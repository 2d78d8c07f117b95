#pragma once

#include <optional>
#include <string>

#include "core/board.h"
#include "core/grid.h"
#include "core/position.h"

namespace sokoscope {

// A playable level.
struct Level {
    // Throws std::invalid_argument with the message of why_invalid().
    explicit Level(const Grid& grid);

    // The same board with another start, such as a position from the middle of a game.
    Level starting_at(Position position) const;

    Board board;
    Position start;
};

// Says why the grid is not a playable level, as in "the level has no player".
std::optional<std::string> why_invalid(const Grid& grid);

// If the numbers of boxes and goals differ, a warning that gives both and says what a win is.
std::optional<std::string> unequal_counts_warning(const Grid& grid);

Grid to_grid(const Board& board, const Position& position);

}  // namespace sokoscope
