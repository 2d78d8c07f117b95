#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace sokoscope {

enum class Weight : std::uint8_t { regular, bold };

// Drawn text. Lengths are pixels from where the pen starts on the baseline, with y downwards.
struct Lettering {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
    float advance = 0;
    std::vector<std::uint8_t> rgba;  // White, to be tinted, unless it is an emoji.
    bool has_own_colours = false;
};

// For what the built-in font lacks: one character, or a few that must be shaped together. The size
// is that of the em. With no font for a character, the host draws its sign for a missing one.
Lettering system_lettering(std::u32string_view text, Weight weight, float size);

}  // namespace sokoscope
