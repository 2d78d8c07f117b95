#include "ui/kit/widgets.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <numeric>

#include "text/strings.h"
#include "ui/kit/convert.h"
#include "ui/kit/draw.h"
#include "ui/kit/touch.h"

namespace sokoscope::ui {
namespace {

bool acted_on(const Touch& state, std::string_view label, const Action& action) {
    const bool has_key = action.key.code != SDLK_UNKNOWN;
    const std::string_view help = action.help.empty() ? label : action.help;
    if (state.hovered && !state.held && (has_key || !action.help.empty())) {
        const std::string key = has_key && !by_finger() ? key_name(action.key) : "";
        if (!key.empty()) {
            tooltip(fmt::format("{}  ({})", help, key));
        } else if (help != label || action.look == Look::bare) {
            tooltip(help);
        }
    }
    const bool keyed = has_key && shortcut({action.key}, help);
    return action.enabled && (state.clicked || keyed);
}

void draw_button_face(Rect area, std::string_view label, Look look, bool lit, bool enabled) {
    const Theme& colours = theme();
    TextStyle style{.align = Align::centre};
    Colour face = lit ? colours.raised : colours.well;
    if (!enabled) {
        style.colour = colours.faint;
    } else if (look == Look::primary) {
        face = colours.accent.mixed(colours.text, lit ? 0.2F : 0);
        style = {Font::strong, colours.on_accent, Align::centre};
    } else if (look == Look::selected) {
        face = colours.accent_soft;
    } else if (look == Look::quiet && !lit) {
        style.colour = colours.muted;
    }
    if (look != Look::quiet || lit) {
        draw_box(area, face, px(7));
    }
    area = area.inset(px(2), 0);
    if (text_width(label, style.font) <= area.width + 1 || !fits_two_lines(label, area)) {
        draw_text(area, label, style);
        return;
    }
    style.font = Font::small;
    draw_paragraph(area.centred(area.width, paragraph_height(label, area.width, style.font)), label,
                   style);
}

}  // namespace

float button_width(std::string_view label) {
    return std::max(text_width(label) + 2 * px(sizes::button_side), px(sizes::least_control));
}

bool fits_two_lines(std::string_view label, Rect area) {
    const float two_lines = 2 * line_height(Font::small);
    return area.height >= two_lines && label.find(' ') != std::string_view::npos &&
           paragraph_height(label, area.width, Font::small) <= two_lines;
}

std::string_view fitting_label(Rect area, std::string_view label, std::string_view shorter) {
    return text_width(label, Font::strong) + px(8) <= area.width ? label : shorter;
}

bool button(Rect area, std::string_view label, Action action) {
    const Touch state = touch(area, label, Control::Kind::button, action.enabled);
    context().now.controls.back().is_main = action.look == Look::primary;
    if (area.width >= 1 && action.look != Look::bare) {
        draw_button_face(area, label, action.look, state.hovered && action.enabled, action.enabled);
    }
    return acted_on(state, label, action);
}

bool button_from_left(Rect& bar, std::string_view label, Action action) {
    return button(bar.cut_left(button_width(label), px(8)), label, action);
}

bool button_from_right(Rect& bar, std::string_view label, Action action) {
    return button(bar.cut_right(button_width(label), px(8)), label, action);
}

Rect share_of_row(Rect& row, std::string_view label, int others) {
    return compact() ? row.cut_left(row.column(0, others + 1, px(6)).width, px(6))
                     : row.cut_left(button_width(label), px(8));
}

bool toggle(Rect area, std::string_view label, bool& on, Action action, std::string_view note) {
    const Touch state = touch(area, label, Control::Kind::button, action.enabled);
    const bool changed = acted_on(state, label, action);
    on = on != changed;

    const Theme& colours = theme();
    const Rect box = area.cut_left(px(18), px(10)).centred(px(18), px(18));
    if (on) {
        draw_box(box, action.enabled ? colours.accent : colours.faint, px(5));
        draw_tick(box, colours.on_accent);
    } else {
        draw_box(box, colours.well, px(5));
        draw_outline(box, state.hovered ? colours.muted : colours.faint.faded(0.7F), px(5), px(1));
    }
    if (!note.empty()) {
        draw_text(area.cut_right(text_width(note), px(6)), note, {.colour = colours.muted});
    }
    draw_text(area, label,
              {.colour = !action.enabled       ? colours.faint
                         : on || state.hovered ? colours.text
                                               : colours.muted});
    return changed;
}

bool segmented(Rect area, std::span<const std::string_view> labels, int& chosen) {
    draw_box(area, theme().well, px(8));
    area = area.inset(compact() ? 0 : px(2));
    const auto width_of = [](std::string_view label) {
        return std::max(text_width(label), px(24));
    };
    const float words =
        std::transform_reduce(labels.begin(), labels.end(), 0.0F, std::plus(), width_of);
    const float padding = (area.width - words) / static_cast<float>(labels.size());
    const int before = chosen;
    for (int index = 0; index < std::ssize(labels); ++index) {
        const Rect part = area.cut_left(width_of(labels[index]) + padding);
        if (button(part, labels[index], {.look = index == before ? Look::selected : Look::quiet})) {
            chosen = index;
        }
    }
    return chosen != before;
}

bool slider(Rect area, std::string_view name, double& share, double step) {
    const Touch state = touch(area, name, Control::Kind::slider);
    const float radius = px(9);
    const Rect track = area.centred(std::max(area.width - 2 * radius, 1.0F), px(6));
    const double before = share;
    if (state.held) {
        share = (state.pointer.x - track.x) / track.width;
    }
    share = std::clamp(share + state.nudge * step, 0.0, 1.0);

    const Point knob{track.x + track.width * static_cast<float>(share), track.centre().y};
    draw_box(track.inset(-radius, 0), theme().raised, px(3));
    draw_box({area.x, track.y, knob.x - area.x, track.height}, theme().accent, px(3));
    draw_disc(knob, state.hovered || state.held ? radius + px(1) : radius, theme().text);
    return (state.held || state.nudge != 0) && share != before;
}

void draw_choice_face(Rect area, std::string_view choice, Font font) {
    area = area.inset(px(10), 0);
    draw_down_sign(area.cut_right(px(10), px(6)).centre() + Point{0, px(3)}, theme().muted);
    draw_text(area, choice, {font});
}

void progress_bar(Rect area, double share) {
    Rect track = area.centred(area.width, px(6));
    draw_box(track, theme().raised, px(3));
    draw_box(track.cut_left(track.width * static_cast<float>(share)), theme().accent, px(3));
}

void stat_card(Rect area, std::string_view caption, std::string_view value, Colour colour) {
    announce(fmt::format("{} {}", lower_case(caption), value));
    draw_box(area, theme().well, px(8));
    area = area.inset(std::min(px(12), area.width * 0.08F), std::min(px(9), area.height * 0.1F));
    draw_text(area.cut_top(px(19)), caption, note_style());
    const auto fits = [&](Font font) { return text_width(value, font) <= area.width; };
    draw_text(area, value,
              {fits(Font::number) && area.height >= px(30) ? Font::number
               : fits(Font::title)                         ? Font::title
                                                           : Font::label,
               colour});
}

void key_cap(Rect& row, std::string_view name) {
    const float width = std::max(px(22), text_width(name, Font::small) + px(12));
    const Rect cap = row.cut_left(width, px(4)).centred(width, px(20));
    draw_box(cap, theme().raised, px(4));
    draw_text(cap, name, {.font = Font::small, .align = Align::centre});
}

void tooltip(std::string_view text) {
    const Pointer& pointer = context().pointer;
    if (pointer.finger && !pointer.resting && !pointer.travelling) {
        return;
    }
    context().now.has_tooltip = true;
    const float width = std::min(text_width(text, Font::small), px(320));
    if (pointer.finger) {
        // Clear of the hand.
        const float left =
            std::min(pointer.place.x - width / 2, ImGui::GetIO().DisplaySize.x - width - px(24));
        const bool above = pointer.place.y > px(140);
        ImGui::SetNextWindowPos({std::max(left, px(4)), pointer.place.y + px(above ? -44 : 44)},
                                ImGuiCond_Always, {0, above ? 1.0F : 0.0F});
    }
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(10), px(6)});
    ImGui::BeginTooltip();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Dummy({width, draw_paragraph({corner.x, corner.y, width, 0}, text, {Font::small})});
    ImGui::EndTooltip();
    ImGui::PopStyleVar();
}

}  // namespace sokoscope::ui
