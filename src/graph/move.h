#pragma once

#include <array>
#include <cstdint>

#include "core/board.h"

namespace sokoscope {

// The order in which moves are tried. It has each direction once.
using DirectionOrder = std::array<Direction, 4>;

// One edge of the state graph. By moves it is a step. By pushes it is a walk of any length and
// then a push. A search that goes backward pulls the box instead.
struct alignas(8) Move {
    Cell player = 0;  // Where the player ends.
    Cell box = 0;     // Where the box ends, or 0 if no box moves.
    Direction direction = Direction::up;
    bool is_blocked = false;
    std::uint16_t player_bit = 0;  // BoxEncoding::bit_of(player), which is looked up only once.

    bool moves_box() const { return box != 0; }
};

}  // namespace sokoscope
