#include "ui/kit/popup.h"

#include <algorithm>
#include <cmath>

#include "ui/kit/convert.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/touch.h"

namespace sokoscope::ui {
namespace {

constexpr ImGuiWindowFlags popup_flags = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                         ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav;

void enter_layer() {
    Context& ui = context();
    ui.now.top_layer = std::max(ui.now.top_layer, ++ui.layer);
}

void leave_layer(bool close) {
    draw_sign_of_more(theme().panel);
    if (close) {
        ImGui::CloseCurrentPopup();
    }
    --context().layer;
    ImGui::EndPopup();
}

}  // namespace

Dialog::Dialog(const char* title, bool& open, Point size) : open_(open) {
    const std::string id = std::string("dialog ") + title;  // A menu may have the same name.
    // One dialog at a time on a layer: a second waits for the first to close.
    if (open && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId)) {
        ImGui::OpenPopup(id.c_str());
    }
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const Rect room = Rect{0, 0, window.x, window.y}.inset(px(sizes::around_dialog));
    // What stands side by side in a wide dialog needs the height in a narrow one.
    const Rect area =
        compact() && size.x > room.width
            ? room
            : room.centred(std::min(size.x, room.width), std::min(size.y, room.height));
    ImGui::SetNextWindowPos(im(area.corner()));
    ImGui::SetNextWindowSize({area.width, area.height});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding,
                        {px(sizes::dialog_side), px(sizes::dialog_top)});
    showing_ = ImGui::BeginPopupModal(id.c_str(), nullptr, popup_flags);
    ImGui::PopStyleVar();
    if (!showing_) {
        return;
    }
    enter_layer();
    let_finger_scroll();
    if (!open) {
        leave_layer(true);
        showing_ = false;
        return;
    }
    Rect bar = next_row(touchable(32), std::min(px(10), px(sizes::gap)));
    if (button_from_right(bar, "Close", {.look = Look::quiet})) {
        open = false;
    }
    draw_text(bar, title, {Font::title});
    announce(title);
}

Dialog::~Dialog() {
    if (showing_) {
        if (context().layer == context().last.top_layer && global_shortcut({SDLK_ESCAPE}, "")) {
            open_ = false;
        }
        leave_layer(!open_);
    }
}

Menu::Menu(Rect button_area, const char* label, float width, Action action) {
    if (button(button_area, label, action)) {
        ImGui::OpenPopup(label);
    }
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    width = std::min(width, window.x - px(16));
    const bool drops = button_area.y < window.y / 2;
    const float x = std::max(0.0F, std::min(button_area.x, window.x - width - px(8)));
    // From the middle of a phone, a list has too little room either way.
    if (compact() && std::abs(button_area.centre().y / window.y - 0.5F) < 0.4F) {
        button_area.y = drops ? px(8) - button_area.height : window.y - px(4);
    }
    ImGui::SetNextWindowPos({x, drops ? button_area.bottom() + px(6) : button_area.y - px(6)},
                            ImGuiCond_Always, {0, drops ? 0.0F : 1.0F});
    ImGui::SetNextWindowSize({width, 0});
    const float room = (drops ? window.y - button_area.bottom() : button_area.y) - px(12);
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, std::max(room, px(44))});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(14), px(10)});
    showing_ = ImGui::BeginPopup(label, popup_flags);
    ImGui::PopStyleVar();
    if (showing_) {
        enter_layer();
        let_finger_scroll();
    }
}

Menu::~Menu() {
    if (!showing_) {
        return;
    }
    for (const auto& [arrow, step] : {std::pair{SDLK_DOWN, 1}, std::pair{SDLK_UP, -1}}) {
        if (shortcut({arrow}, "")) {
            context().move_focus(step);
        }
    }
    leave_layer(chosen_ || shortcut({SDLK_ESCAPE}, ""));
}

bool Menu::item(std::string_view label, bool enabled, std::string_view note) {
    Rect row = next_row(touchable(30), 0);
    const Touch state = touch(row.inset(-px(7), 0), label, Control::Kind::button, enabled);
    if (state.hovered && enabled) {
        draw_box(row.inset(-px(7), 0), theme().raised, px(6));
    }
    draw_text(row.cut_right(text_width(note, Font::small), px(6)), note, note_style());
    draw_text(row, label, {.colour = enabled ? theme().text : theme().faint});
    chosen_ = chosen_ || state.clicked;
    return state.clicked;
}

}  // namespace sokoscope::ui
