#include "ui/kit/field.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/words.h"
#include "text/printable.h"
#include "text/typed_number.h"
#include "ui/kit/convert.h"
#include "ui/kit/draw.h"
#include "ui/kit/panel.h"
#include "ui/kit/text.h"
#include "ui/kit/touch.h"

namespace sokoscope::ui {
namespace {

float width_up_to(std::string_view text, std::size_t place) {
    return text_width(text.substr(0, place));
}

void follow_pointer(OpenField& field, const Touch& state, Rect line) {
    if (state.double_clicked) {
        field.editor.select_word();
    } else if (state.pressed || (state.held && state.motion != Point{})) {
        const float x = state.pointer.x - line.x + field.scroll + px(4);
        field.editor.move_to(fitting_start(field.editor.text(), Font::body, x).size(),
                             !state.pressed);
    }
}

// What an input method is composing stands at the caret, underlined.
void draw_open_field(OpenField& field, Rect line) {
    const LineEditor& editor = field.editor;
    const std::string& composing = context().composing;
    const std::string shown = std::string(editor.text()).insert(editor.caret(), composing);
    const float caret = width_up_to(shown, editor.caret() + composing.size());
    const float width = text_width(shown);
    field.scroll = std::max(std::min({field.scroll, caret, width - line.width}),
                            std::max(0.0F, caret - line.width));
    const Clip clip(line.inset(-px(2), 0));
    const Rect row = line.centred(line.width, line_height());
    const auto span = [&](float from, float to) {
        return Rect{row.x - field.scroll + std::min(from, to), row.y, std::abs(to - from),
                    row.height};
    };
    if (composing.empty()) {
        draw_box(span(caret, width_up_to(shown, editor.anchor())), theme().accent.faded(0.4F));
    } else {
        draw_box(span(width_up_to(shown, editor.caret()), caret).cut_bottom(px(2)), theme().accent);
    }
    draw_text(span(0, width), shown);
    draw_box(span(caret, caret + px(1.5F)), theme().text);
    context().now.caret = span(caret, caret + 1);
}

FieldEdit edit_text(Rect area, const char* name, std::string& text, bool grab) {
    Context& ui = context();
    draw_box(area, theme().well, px(7));
    const Touch state = touch(area, name, Control::Kind::field);
    const Rect line = area.inset(px(10), 0);
    if (state.hovered) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_TextInput);
    }
    const bool takes_keys =
        grab || state.pressed || (state.focused && (ui.now.focus_moved || ui.now.key_for_focus));
    if (takes_keys) {
        ui.focus = ui.now.controls.back();
    }
    auto kept = ui.last.open_fields.extract(name);
    if (!kept && !takes_keys) {
        draw_text(line, text);
        return {};
    }
    OpenField field = kept ? std::move(kept.mapped()) : OpenField{LineEditor(text)};
    LineEditor& editor = field.editor;
    if (editor.text() != text) {
        editor = LineEditor(text);
        editor.move_to(text.size(), false);
    }

    FieldEdit edit;
    if (kept) {
        if (!ui.now.typed.empty()) {
            editor.replace_selection(ui.now.typed);
        }
        edit.entered = ui.now.key == Key(SDLK_RETURN);
        if (ui.now.key == Key(SDLK_ESCAPE)) {
            editor.revert();
        } else if (ui.now.key && editor.obey(*ui.now.key)) {
            ui.now.key.reset();
        }
    }
    follow_pointer(field, state, line);
    edit.active = (state.focused || takes_keys) && !edit.entered;
    edit.left = !edit.active;
    edit.changed = editor.text() != text;
    text = editor.text();
    if (edit.active) {
        // A phone's keyboard takes half of the window as it rises.
        if (by_finger()) {
            scroll_to(area);
        }
        draw_open_field(field, line);
        ui.now.typing = true;
        ui.now.open_fields.emplace(name, std::move(field));
    } else {
        draw_text(line, text);
    }
    if (edit.entered) {
        ui.focus.reset();
    }
    return edit;
}

}  // namespace

FieldEdit text_field(Rect area, const char* name, std::string& text, std::string_view placeholder,
                     bool grab) {
    const FieldEdit edit = edit_text(area, name, text, grab);
    if (text.empty() && (!edit.active || context().composing.empty())) {
        draw_text(area.inset(px(12), 0), placeholder, {.colour = theme().faint});
    }
    return edit;
}

bool number_field(Rect area, const char* name, double& number, NumberRange range) {
    const auto text_of_number = [&](double value) {
        const double unit = std::pow(10, range.decimals);
        return value < 1000 ? fmt::format("{}", std::round(value * unit) / unit)
                            : with_commas(std::llround(value));
    };
    const std::string shown = text_of_number(number);
    const auto field = context().last.open_fields.find(name);
    const bool was_active = field != context().last.open_fields.end();
    std::string text = was_active ? field->second.editor.text() : shown;
    const FieldEdit edit = edit_text(area, name, text, false);
    if (edit.active && !was_active) {
        context().now.open_fields.at(name).editor =
            LineEditor(text);  // A click selects it all too.
    }
    if (!edit.left || (!edit.entered && text == shown)) {
        return false;
    }
    const std::optional<double> typed = typed_number(text);
    const double units = typed.value_or(0) * std::pow(10, range.decimals);
    if (!typed || *typed < range.least || *typed > range.most ||
        std::abs(units - std::round(units)) > 1e-6) {
        context().now.complaint = fmt::format(
            "“{:.20}” was not taken. {} must be a {} from {} to {}{}.", printable(text), name,
            range.decimals == 0 ? "whole number" : "number", text_of_number(range.least),
            text_of_number(range.most),
            range.decimals == 0 ? "" : fmt::format(", with {} decimals at most", range.decimals));
        return false;
    }
    number = *typed;
    return true;
}

}  // namespace sokoscope::ui
