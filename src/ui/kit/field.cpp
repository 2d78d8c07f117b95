#include "ui/kit/field.h"

#include <fmt/format.h>

#include <cmath>
#include <cstdlib>

#include "core/words.h"
#include "ui/kit/convert.h"
#include "ui/kit/text.h"
#include "ui/kit/touch.h"

namespace sokoscope::ui {
namespace {

FieldEdit edit_text(Rect area, const char* name, std::string& text, bool grab,
                    ImGuiInputTextFlags flags) {
    constexpr std::size_t room_to_type = 4096;
    const bool focused = register_control(area, name, Control::Kind::field, true);
    const FrameRecord& frame = context().now;
    const ImVec2 cursor = ImGui::GetCursorScreenPos();
    ImGui::SetCursorScreenPos(im(area.corner()));
    ImGui::SetNextItemWidth(std::max(area.width, 1.0F));
    if (grab || (focused && (frame.focus_moved || frame.key_for_focus))) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::PushID(name);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {px(10), std::max(0.0F, (area.height - ImGui::GetFontSize()) / 2)});
    std::string buffer = text + std::string(room_to_type, '\0');
    FieldEdit edit;
    edit.entered = ImGui::InputText("##field", buffer.data(), buffer.size(),
                                    flags | ImGuiInputTextFlags_EnterReturnsTrue);
    edit.left = ImGui::IsItemDeactivated();
    edit.active = ImGui::IsItemActive();
    ImGui::PopStyleVar();
    ImGui::PopID();
    ImGui::SetCursorScreenPos(cursor);
    ImGui::Dummy({0, 0});

    buffer.resize(buffer.find('\0'));
    edit.changed = buffer != text;
    text = buffer;
    context().fonts.need(Font::body, text);
    context().now.texts.push_back(text);
    if (edit.active) {
        context().now.typing = true;
        context().focus = context().now.controls.back();
        redraw_in(0.2);  // The caret blinks.
    } else if (edit.left && focused && !frame.focus_moved) {
        context().focus.reset();
    }
    return edit;
}

}  // namespace

FieldEdit text_field(Rect area, const char* name, std::string& text, std::string_view placeholder,
                     bool grab) {
    // Reached by the keyboard, the text is selected, so that typing replaces it.
    const bool clicking = ImGui::IsMouseDown(ImGuiMouseButton_Left);
    const FieldEdit edit =
        edit_text(area, name, text, grab, clicking ? 0 : ImGuiInputTextFlags_AutoSelectAll);
    if (text.empty()) {
        draw_text(area.inset(px(12), 0), placeholder, {.colour = theme().faint});
    }
    return edit;
}

bool number_field(Rect area, const char* name, double& number) {
    // Only one field is typed in at a time, so one draft serves them all.
    static std::string draft_owner;
    static std::string draft;
    const std::string shown = number < 10 && number != std::round(number)
                                  ? fmt::format("{:.2g}", number)
                                  : with_commas(std::llround(number));
    std::string text = draft_owner == name ? draft : shown;
    const FieldEdit edit = edit_text(area, name, text, false, ImGuiInputTextFlags_AutoSelectAll);
    if (edit.active) {
        draft_owner = name;
        draft = text;
        return false;
    }
    if (draft_owner != name) {
        return false;
    }
    draft_owner.clear();
    if (!edit.entered && text == shown) {
        return false;
    }
    std::erase_if(text, [](char letter) { return letter == ',' || letter == ' '; });
    char* end = nullptr;
    const double typed = std::strtod(text.c_str(), &end);
    if (const bool in_range = typed >= 0 && typed < 1e15;
        text.empty() || *end != '\0' || !in_range) {
        return false;
    }
    number = typed;
    return true;
}

}  // namespace sokoscope::ui
