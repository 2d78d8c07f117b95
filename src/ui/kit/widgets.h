#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "ui/kit/keys.h"
#include "ui/kit/text.h"

namespace sokoscope::ui {

// Widgets return true when the user acted on them. Tests find them by label or name.

enum class Look : std::uint8_t {
    plain,    // On a panel.
    primary,  // The one thing to do next.
    quiet,    // No background until hovered.
    selected,
    bare,  // The caller draws it.
};

struct Action {
    Key key;  // Does the same as a click, and is listed under F1.
    std::string_view
        help;  // The tooltip, and the line under F1 if it should differ from the label.
    bool enabled = true;
    Look look = Look::plain;
};

inline float control_height() {
    return touchable(34);
}

float button_width(std::string_view label);
// A tall button breaks a label that is too long into two small lines, if that is enough.
bool fits_two_lines(std::string_view label, Rect area);
// The label if a button in this area can hold it, and else the shorter one.
std::string_view fitting_label(Rect area, std::string_view label, std::string_view shorter);
// With no width it is not there, but its key still works.
bool button(Rect area, std::string_view label, Action action = {});

// A button as wide as its label, cut from the left, or the right, of a bar.
bool button_from_left(Rect& bar, std::string_view label, Action action = {});
bool button_from_right(Rect& bar, std::string_view label, Action action = {});

// The place of such a button, from the left. In a compact window, it and the `others` that are yet
// to come fill the row.
Rect share_of_row(Rect& row, std::string_view label, int others);

// A check box, with an optional note at its right edge.
bool toggle(Rect area, std::string_view label, bool& on, Action action = {},
            std::string_view note = {});

// One of a few choices, side by side.
bool segmented(Rect area, std::span<const std::string_view> labels, int& chosen);

// The same for an enum whose values count from 0 in the order of the labels.
template <typename Choice>
bool segmented(Rect area, std::initializer_list<std::string_view> labels, Choice& chosen) {
    int index = static_cast<int>(chosen);
    const bool changed = segmented(area, std::span(labels.begin(), labels.size()), index);
    chosen = static_cast<Choice>(index);
    return changed;
}

// A share from 0 to 1. With the focus, an arrow key moves it by `step`.
bool slider(Rect area, std::string_view name, double& share, double step = 0.05);

// The face of a Look::bare button that opens a list: its present choice, and a chevron.
void draw_choice_face(Rect area, std::string_view choice, Font font = Font::body);

void progress_bar(Rect area, double share);

// A small caption over a large number.
void stat_card(Rect area, std::string_view caption, std::string_view value, Colour colour);

// A key's name in a small frame, cut from the left of a row.
void key_cap(Rect& row, std::string_view name);

// Shows the text beside the pointer in this frame. A finger must rest for that.
void tooltip(std::string_view text);

}  // namespace sokoscope::ui
