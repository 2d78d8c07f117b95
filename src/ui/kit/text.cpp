#include "ui/kit/text.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "text/strings.h"
#include "ui/kit/context.h"
#include "ui/kit/convert.h"
#include "ui/kit/draw.h"
#include "ui/kit/layout.h"
#include "ui/kit/panel.h"

namespace sokoscope::ui {
namespace {

// Wider than any window. Measuring stops there, so a text from a file may be of any length.
constexpr float unbounded_width = 16384;

struct Measured {
    std::size_t bytes = 0;
    float width = 0;
};

// The longest start of the text that fits the width.
Measured measure(std::string_view text, Font font, float width) {
    constexpr std::size_t most_bytes = 8192;  // Some characters have no width.
    Measured start;
    for (bool splitting = false; start.bytes < std::min(text.size(), most_bytes);) {
        const std::string_view rest = text.substr(start.bytes);
        const std::string_view piece =
            splitting ? rest.substr(0, first_character(rest).bytes) : Fonts::first_piece(rest);
        const float wider = start.width + context().fonts.sprite(font, piece).advance;
        if (wider <= width) {
            start = {start.bytes + piece.size(), wider};
        } else if (splitting || piece.size() == 1) {
            break;
        } else {
            splitting = true;
        }
    }
    return start;
}

// Breaks at spaces where it can, and anywhere in text that has none.
std::vector<std::string_view> wrapped_lines(std::string_view text, float width, Font font) {
    constexpr std::size_t most_lines = 200;
    std::vector<std::string_view> lines;
    while (!text.empty() && lines.size() < most_lines) {
        const std::string_view rest_of_line = text.substr(0, text.find('\n'));
        std::string_view line =
            fitting_start(rest_of_line, font, std::max(width, 2 * line_height(font)));
        if (line.size() < rest_of_line.size()) {
            if (const auto space = text.rfind(' ', line.size()); space != std::string_view::npos) {
                line = text.substr(0, space);
            }
        }
        lines.push_back(line);
        text.remove_prefix(line.size());
        if (text.starts_with(' ') || text.starts_with('\n')) {
            text.remove_prefix(1);
        }
    }
    return lines;
}

void draw_sprite(const Fonts::Sprite& sprite, Point pen, Colour colour) {
    ImGui::GetWindowDrawList()->AddImage(
        im(sprite.page), im(pen + sprite.area.corner()), im(pen + sprite.area.far_corner()),
        im(sprite.share_of_page.corner()), im(sprite.share_of_page.far_corner()),
        im(sprite.has_own_colours ? Colour{255, 255, 255, colour.alpha} : colour));
}

void draw_fitting_line(Rect area, std::string_view line, TextStyle style) {
    Fonts& fonts = context().fonts;
    const float width = text_width(line, style.font);
    const float spare = area.width - width;
    const float indent = style.align == Align::left    ? 0
                         : style.align == Align::right ? spare
                                                       : spare / 2;
    const float height = fonts.height(style.font);
    const Rect ink{std::round(area.x + indent), std::round(area.centre().y - height / 2), width,
                   height};
    if (line.empty() || !ImGui::IsRectVisible(im(ink.corner()), im(ink.far_corner()))) {
        return;
    }
    const Rect seen = clipped(ink);
    context().now.lines_of_text.push_back({std::string(line), seen, context().layer,
                                           seen.height < 0.8F * ink.height && !can_scroll()});
    Point pen{ink.x, ink.y + fonts.ascent(style.font)};
    while (!line.empty()) {
        const std::string_view piece = Fonts::first_piece(line);
        const float whole = piece.size() == 1 ? std::floor(pen.x) : std::round(pen.x);
        const Fonts::Sprite& sprite = fonts.sprite(style.font, piece, pen.x - whole);
        if (sprite.page != nullptr) {
            draw_sprite(sprite, {whole, pen.y}, style.colour.value_or(theme().text));
        }
        pen.x += sprite.advance;
        line.remove_prefix(piece.size());
    }
}

}  // namespace

std::string_view fitting_start(std::string_view text, Font font, float width) {
    return text.substr(0, measure(text, font, width + 1).bytes);
}

float text_width(std::string_view text, Font font) {
    return std::ceil(measure(text, font, unbounded_width).width);
}

float line_height(Font font) {
    return std::round(context().fonts.height(font) * 1.15F);
}

void draw_text(Rect area, std::string_view text, TextStyle style) {
    const std::string_view line =
        fitting_start(text.substr(0, text.find('\n')), style.font, area.width);
    std::string shown(line);
    if (line.size() < text.size()) {
        const float room = area.width - text_width("…", style.font);
        shown = room < 0 ? "" : std::string(fitting_start(line, style.font, room)) + "…";
    }
    draw_fitting_line(area, shown, style);
    context().now.texts.push_back(std::move(shown));
}

float draw_paragraph(Rect area, std::string_view text, TextStyle style) {
    Rect row{area.x, area.y, area.width, line_height(style.font)};
    for (const std::string_view line : wrapped_lines(text, area.width, style.font)) {
        draw_fitting_line(row, line, style);
        row.y += row.height;
    }
    context().now.texts.emplace_back(text);
    return row.y - area.y;
}

float paragraph_height(std::string_view text, float width, Font font) {
    return static_cast<float>(wrapped_lines(text, width, font).size()) * line_height(font);
}

Font sentence_font() {
    return compact() ? Font::small : Font::body;
}

Font sentence_font(std::string_view text, Rect area) {
    return paragraph_height(text, area.width) <= area.height + 1 ? Font::body : Font::small;
}

void cut_paragraph_from_bottom(Rect& area, float gap, std::string_view text, TextStyle style) {
    draw_paragraph(area.cut_bottom(paragraph_height(text, area.width, style.font), gap), text,
                   style);
}

void draw_scrolling_paragraph(const char* id, Rect area, std::string_view text, TextStyle style) {
    const Panel panel(id, area, Panel::Look::bare);
    draw_paragraph(next_row(paragraph_height(text, area.width, style.font), 0), text, style);
}

}  // namespace sokoscope::ui
