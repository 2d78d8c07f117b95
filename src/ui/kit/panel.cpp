#include "ui/kit/panel.h"

#include <imgui_internal.h>

#include <algorithm>
#include <cctype>
#include <functional>
#include <span>
#include <string>
#include <utility>

#include "ui/kit/convert.h"
#include "ui/kit/draw.h"
#include "ui/kit/touch.h"
#include "ui/kit/widgets.h"

namespace sokoscope::ui {

// A phone's thin scroll bar is easily missed. So the last row fades out, under an arrow.
void draw_sign_of_more(Colour background) {
    if (!compact() || ImGui::GetScrollY() + px(8) >= ImGui::GetScrollMaxY()) {
        return;
    }
    const ImVec2 corner = ImGui::GetWindowPos();
    const Rect edge = Rect{corner.x, corner.y, ImGui::GetWindowWidth(), ImGui::GetWindowHeight()}
                          .inset(px(8), 0)
                          .cut_bottom(px(14));
    const ImU32 clear = im(background.faded(0));
    ImGui::GetWindowDrawList()->AddRectFilledMultiColor(
        im(edge.corner()), im(edge.far_corner()), clear, clear, im(background), im(background));
    const Rect plate = edge.centred(px(30), edge.height);
    draw_box(plate, theme().raised, px(7));
    draw_down_sign(plate.centre() + Point{0, px(2)}, theme().accent);
}

Panel::Panel(const char* id, Rect area, Look look)
    : id_(id),
      look_(look),
      inside_(look == Look::card ? area.inset(px(sizes::panel_side), px(sizes::panel_top)) : area),
      margins_(area.height - inside_.height),
      outer_cursor_(point_of(ImGui::GetCursorScreenPos())),
      outer_(std::exchange(context().panel, this)) {
    if (look == Look::card) {
        draw_plate(area);
    }
    begin_rows();
    ImGui::Indent(px(8));
    let_finger_scroll();
}

// The rows leave as much room for the main action as it took in the last frame.
void Panel::begin_rows() const {
    // Room at the sides for focus rings; the scroll bar sits in the right one.
    Rect rows = inside_.inset(-px(8), 0);
    rows.cut_bottom(ImGui::GetStateStorage()->GetFloat(ImGui::GetID(id_)));
    ImGui::SetCursorScreenPos(im(rows.corner()));
    ImGui::BeginChild(id_, {std::max(rows.width, 1.0F), std::max(rows.height, 1.0F)}, 0,
                      ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoNav);
}

Panel::~Panel() {
    draw_sign_of_more(look_ == Look::card || context().layer > 0 ? theme().panel
                                                                 : theme().background);
    ImGui::EndChild();
    float& kept = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID(id_));
    if (std::exchange(kept, action_height_) != action_height_) {
        keep_drawing();
    }
    ImGui::SetCursorScreenPos(im(outer_cursor_));
    ImGui::Dummy({0, 0});
    context().panel = outer_;
}

float Panel::height_needed() const {
    return margins_ + ImGui::GetCursorPosY() + action_height_;
}

MainAction::MainAction(int rows)
    : pinned_to_(compact() ? context().panel : nullptr),
      rows_(rows),
      first_control_(context().now.controls.size()) {
    const float height = static_cast<float>(rows) * (control_height() + px(6)) - px(6);
    if (pinned_to_ == nullptr) {
        area_ = next_row(height);
        return;
    }
    area_ = Rect(pinned_to_->inside_).cut_bottom(height);
    pinned_to_->action_height_ = height + px(6);
    ImGui::EndChild();
    if (pinned_to_->look_ == Panel::Look::bare) {
        draw_box(area_.inset(-px(3)), theme().panel, px(9));
    }
}

MainAction::~MainAction() {
    for (Control& control : std::span(context().now.controls).subspan(first_control_)) {
        control.is_main = true;
    }
    if (pinned_to_ != nullptr) {
        pinned_to_->begin_rows();  // ImGui goes on where the rows left off.
    }
}

Rect MainAction::row(int index) const {
    return area_.row(index, rows_, px(6));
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

bool can_scroll() {
    return ImGui::GetScrollMaxY() > 0 || context().in_long_list;
}

void scroll_to(Rect area) {
    const ImRect wanted(im(area.corner()), im(area.far_corner()));
    if (ImGui::ScrollToRectEx(ImGui::GetCurrentWindow(), wanted,
                              ImGuiScrollFlags_KeepVisibleEdgeY | ImGuiScrollFlags_NoScrollParent)
            .y != 0) {
        keep_drawing();
    }
}

void scroll_to_top_for(std::string_view subject) {
    const auto hash = static_cast<int>(std::hash<std::string_view>{}(subject));
    if (std::exchange(*ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("subject")), hash) !=
            hash &&
        ImGui::GetScrollY() > 0) {
        ImGui::SetScrollY(0.0F);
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
    draw_text(row, name, muted_style());
}

void key_row(std::initializer_list<std::string_view> keys, std::string_view meaning) {
    Rect row = next_row(px(22), px(5));
    for (const std::string_view key : keys) {
        key_cap(row, key);
    }
    draw_text(row, meaning, note_style(Align::right));
}

}  // namespace sokoscope::ui
