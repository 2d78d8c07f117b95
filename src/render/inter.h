#pragma once

#include <string_view>

#include "host/fonts.h"

namespace sokoscope {

// Inter, the interface's font, is built into the program. Sizes are those of the em, in pixels.

// As multiples of the size.
inline constexpr float inter_ascent = 0.96875F;
inline constexpr float inter_line_height = 1.2102F;

bool inter_has(char32_t character);

// `shift` moves the text to the right by a fraction of a pixel.
Lettering inter_lettering(std::u32string_view text, Weight weight, float size, float shift = 0);

}  // namespace sokoscope
