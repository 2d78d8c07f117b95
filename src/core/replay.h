#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "core/level.h"

namespace sokoscope {

// The result of playing a route from the start of a level. Play stops before the first blocked
// step.
struct Replay {
    Position end;
    std::string lurd;  // The steps that were played, capitals for pushes.
    int moves = 0;
    int pushes = 0;
    std::int64_t cost = 0;              // One for each move, plus the weights of the boxes pushed.
    bool solved = false;                // Every step was legal and the end is solved.
    std::optional<int> first_bad_move;  // Counted from 1.

    bool legal() const { return !first_bad_move; }
};

Replay replay(const Level& level, std::span<const Direction> route);

// For plain LURD that the program wrote itself. Throws std::invalid_argument on any other letter.
Route route_of(std::string_view lurd);

}  // namespace sokoscope
