#pragma once

#include <cstdint>
#include <string_view>

#include "render/image.h"

namespace sokoscope {

// Each fills, or sits in the middle of, one square of the board.
enum class Shape : std::uint8_t {
    wall,
    box,
    box_lid,
    goal,
    player,
    eye,
    dot,
    check,
    cross,
    hatching,
    coarse_hatching,
    outline,
    pill,
    arrow_up,
    arrow_down,
    arrow_left,
    arrow_right,
};

// Both are white with smooth edges, ready to be tinted.
Image draw_shape(Shape shape, int side);

// One line of ASCII text in the bold interface font.
Image draw_lettering(std::string_view text, int size);

}  // namespace sokoscope
