#include "ui/kit/panel.h"

#include <imgui_internal.h>

#include <algorithm>
#include <cctype>
#include <string>

#include "ui/kit/convert.h"
#include "ui/kit/draw.h"
#include "ui/kit/touch.h"
#include "ui/kit/widgets.h"

namespace sokoscope::ui {

Panel::Panel(const char* id, Rect area, Look look)
    : outer_cursor_(point_of(ImGui::GetCursorScreenPos())) {
    if (look == Look::card) {
        draw_box(area, theme().panel, px(10));
        area = compact() ? area.inset(px(10)) : area.inset(px(16), px(12));
    }
    // Room at the sides for focus rings; the scroll bar sits in the right one.
    area = area.inset(-px(8), 0);
    ImGui::SetCursorScreenPos(im(area.corner()));
    ImGui::BeginChild(id, {std::max(area.width, 1.0F), std::max(area.height, 1.0F)}, 0,
                      ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoNav);
    ImGui::Indent(px(8));
    let_finger_scroll();
}

Panel::~Panel() {
    ImGui::EndChild();
    ImGui::SetCursorScreenPos(im(outer_cursor_));
    ImGui::Dummy({0, 0});
}

Rect next_row(float height, float gap) {
    Rect row = remaining_area();
    row.height = height;
    ImGui::Dummy({0, height});
    // The gap below the last row should not make the panel scroll.
    add_space(std::min(gap, remaining_area().y > row.y && remaining_area().height > 0
                                ? remaining_area().height
                                : gap));
    return row;
}

void add_space(float height) {
    ImGui::Dummy({0, std::max(height, 0.0F)});
}

Rect remaining_area() {
    const ImVec2 cursor = ImGui::GetCursorScreenPos();
    const float margin = cursor.x - ImGui::GetWindowPos().x;
    return {cursor.x, cursor.y, std::max(0.0F, ImGui::GetWindowWidth() - 2 * margin),
            std::max(0.0F, ImGui::GetContentRegionAvail().y)};
}

bool is_visible(Rect area) {
    return ImGui::IsRectVisible(im(area.corner()), im(area.far_corner()));
}

void scroll_to(Rect area) {
    const ImRect wanted(im(area.corner()), im(area.far_corner()));
    if (ImGui::ScrollToRectEx(ImGui::GetCurrentWindow(), wanted,
                              ImGuiScrollFlags_KeepVisibleEdgeY | ImGuiScrollFlags_NoScrollParent)
            .y != 0) {
        keep_drawing();
    }
}

void let_finger_scroll() {
    if (ImGui::GetScrollMaxY() > 0) {
        const ImVec2 corner = ImGui::GetWindowPos();
        if (const float down = finger_scroll(
                {corner.x, corner.y, ImGui::GetWindowWidth(), ImGui::GetWindowHeight()});
            down != 0) {
            ImGui::SetScrollY(ImGui::GetScrollY() - down);
        }
    }
}

void heading(std::string_view words) {
    draw_heading(next_row(px(22), px(3)), words);
}

void draw_heading(Rect area, std::string_view words) {
    std::string capitals(words);
    for (char& letter : capitals) {
        letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    }
    draw_text(area, capitals, {Font::caption, theme().muted});
}

void paragraph(std::string_view text, TextStyle style) {
    draw_paragraph(next_row(paragraph_height(text, remaining_area().width, style.font)), text,
                   style);
}

void fact_row(std::string_view name, std::string_view value) {
    Rect row = next_row(px(22), 0);
    draw_text(row.cut_right(text_width(value), px(8)), value);
    draw_text(row, name, {.colour = theme().muted});
}

void key_row(std::initializer_list<std::string_view> keys, std::string_view meaning) {
    Rect row = next_row(px(22), px(5));
    for (const std::string_view key : keys) {
        key_cap(row, key);
    }
    draw_text(row, meaning, {Font::small, theme().muted, Align::right});
}

}  // namespace sokoscope::ui
