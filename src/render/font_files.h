#pragma once

#include <string>

namespace sokoscope {

enum class Weight { regular, bold };

struct FontFile {
    std::string bytes;
    int index = 0;          // Which font of a collection.
    float line_height = 1;  // From ascent to descent, as a multiple of the font size.
};

// Both return a font that lives as long as the program, or null if the system has none.

// Inter, or else the system's sans.
const FontFile* interface_font(Weight weight);

// A font that has the character.
const FontFile* font_with(char32_t character, Weight weight);

}  // namespace sokoscope
