#include "ui/kit/text.h"

#include <cmath>
#include <limits>

#include "ui/kit/context.h"
#include "ui/kit/convert.h"

namespace sokoscope::ui {
namespace {

constexpr float unbounded_width = std::numeric_limits<float>::max();

// The longest start of the text that fits the width.
std::string_view fitting_start(std::string_view text, Font font, float width) {
    const Fonts::Face& face = context().fonts.face(font);
    const char* end = text.data();
    if (!text.empty()) {
        face.font->CalcTextSizeA(face.height, width + 1, 0, text.data(), text.data() + text.size(),
                                 &end);
    }
    return text.substr(0, end - text.data());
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

void draw_fitting_line(Rect area, std::string_view line, TextStyle style) {
    if (line.empty()) {
        return;
    }
    context().fonts.need(style.font, line);
    const Fonts::Face& face = context().fonts.face(style.font);
    const float spare = area.width - text_width(line, style.font);
    const float indent = style.align == Align::left    ? 0
                         : style.align == Align::right ? spare
                                                       : spare / 2;
    const ImVec2 corner{std::round(area.x + indent), std::round(area.centre().y - face.height / 2)};
    ImGui::GetWindowDrawList()->AddText(face.font, face.height, corner,
                                        im(style.colour.value_or(theme().text)), line.data(),
                                        line.data() + line.size());
}

}  // namespace

float text_width(std::string_view text, Font font) {
    const Fonts::Face& face = context().fonts.face(font);
    return text.empty() ? 0
                        : std::ceil(face.font
                                        ->CalcTextSizeA(face.height, unbounded_width, 0,
                                                        text.data(), text.data() + text.size())
                                        .x);
}

float line_height(Font font) {
    return std::round(context().fonts.face(font).height * 1.15F);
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

}  // namespace sokoscope::ui
