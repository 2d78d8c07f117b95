#pragma once

#include <optional>
#include <string_view>

#include "ui/kit/style.h"

namespace sokoscope::ui {

// Text is only ever drawn: it is never a format string or an ImGui ID, so it may come from a file.

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    Font font = Font::body;
    std::optional<Colour> colour;  // The theme's text colour unless given.
    Align align = Align::left;
};

float text_width(std::string_view text, Font font = Font::body);
float line_height(Font font = Font::body);

// The longest start of the text that fits the width.
std::string_view fitting_start(std::string_view text, Font font, float width);

// One line, centred from top to bottom, and cut short with "…" if the area is too narrow.
void draw_text(Rect area, std::string_view text, TextStyle style = {});

// Wrapped lines from the top of the area down. Both return their height.
float draw_paragraph(Rect area, std::string_view text, TextStyle style = {});
float paragraph_height(std::string_view text, float width, Font font = Font::body);

}  // namespace sokoscope::ui
