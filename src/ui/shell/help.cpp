#include "ui/shell/help.h"

#include <array>
#include <utility>

#include "ui/desktop.h"
#include "ui/kit/context.h"
#include "ui/kit/panel.h"
#include "ui/kit/popup.h"

namespace sokoscope::ui {
namespace {

void draw_key_list(const char* title, const std::vector<ListedShortcut>& shortcuts,
                   bool everywhere) {
    heading(title);
    for (const ListedShortcut& listed : shortcuts) {
        if (listed.everywhere != everywhere) {
            continue;
        }
        const float keys_width = px(everywhere || compact() ? 132 : 168);
        const float wrapped = paragraph_height(listed.help, remaining_area().width - keys_width);
        Rect row = next_row(wrapped, px(2));
        Rect caps{row.x, row.y, row.cut_left(keys_width).width, line_height()};
        for (const Key key : listed.keys) {
            if (text_width(key_name(key), Font::small) + px(12) <= caps.width) {
                key_cap(caps, key_name(key));
            }
        }
        draw_paragraph(row, listed.help);
    }
}

void draw_finger_help() {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 6> gestures{{
        {"Tap", "the floor to walk there; a box, and then where it should go"},
        {"Drag", "a box to push it there; in Edit, to paint"},
        {"Swipe", "on the board to take one step"},
        {"Pinch", "to zoom a board; two fingers also move it"},
        {"Hold", "a control to learn what it does"},
        {"Scroll", "a panel to see the rest of it"},
    }};
    heading("Fingers");
    for (const auto& [name, meaning] : gestures) {
        Rect row = next_row(paragraph_height(meaning, remaining_area().width - px(64)));
        draw_paragraph(row.cut_left(px(64)), name, {Font::strong});
        draw_paragraph(row, meaning);
    }
    add_space(px(12));
}

}  // namespace

void draw_help(bool& open) {
    Dialog dialog{compact() ? "Help" : "Keys", open, {px(1080), px(688)}};
    if (!dialog) {
        return;
    }
    open = open && !shortcut({SDLK_F1}, "");
    std::vector<ListedShortcut> shortcuts = context().now.shortcuts;
    shortcuts.push_back({{SDLK_TAB, shift(SDLK_TAB)}, "Go to the next control, or the last", true});
    shortcuts.push_back({{SDLK_RETURN}, "Use that control", true});
    shortcuts.push_back({{SDLK_ESCAPE}, "Leave it, or close what is open", true});
    Rect body = remaining_area();
    if (carries_notices()) {
        Rect row = body.cut_bottom(control_height(), px(8));
        if (button_from_right(row, "Third-party notices", {.look = Look::quiet})) {
            show_notices();
        }
    }
    {
        const Panel first("mode's keys", compact() ? body : body.column(0, 2, px(24)),
                          Panel::Look::bare);
        if (by_finger()) {
            draw_finger_help();
        }
        draw_key_list("In this mode", shortcuts, false);
        if (compact()) {
            add_space(px(12));
            draw_key_list("Everywhere", shortcuts, true);
            return;
        }
    }
    const Panel second("other keys", body.column(1, 2, px(24)), Panel::Look::bare);
    draw_key_list("Everywhere", shortcuts, true);
}

}  // namespace sokoscope::ui
