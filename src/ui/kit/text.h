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

// For what is said beside the main text, in its size or smaller.
inline TextStyle muted_style(Align align = Align::left) {
    return {Font::body, theme().muted, align};
}
inline TextStyle note_style(Align align = Align::left) {
    return {Font::small, theme().muted, align};
}

float text_width(std::string_view text, Font font = Font::body);
float line_height(Font font = Font::body);

// The longest start of the text that fits the width.
std::string_view fitting_start(std::string_view text, Font font, float width);

// One line, centred from top to bottom, and cut short with "…" if the area is too narrow.
void draw_text(Rect area, std::string_view text, TextStyle style = {});

// Wrapped lines from the top of the area down. Both return their height.
float draw_paragraph(Rect area, std::string_view text, TextStyle style = {});
float paragraph_height(std::string_view text, float width, Font font = Font::body);

// Sentences are in the font `body`, or else in `small`: on a phone, or if they would not fit.
Font sentence_font();
Font sentence_font(std::string_view text, Rect area);

// A paragraph that cuts its room, and a gap, from the bottom of the area.
void cut_paragraph_from_bottom(Rect& area, float gap, std::string_view text, TextStyle style = {});
// A paragraph that scrolls if the area is too low. The ID is as for a Panel.
void draw_scrolling_paragraph(const char* id, Rect area, std::string_view text, TextStyle style);

}  // namespace sokoscope::ui
