#include "ui/shell/help.h"

#include "ui/desktop.h"
#include "ui/kit/context.h"
#include "ui/kit/panel.h"
#include "ui/kit/popup.h"

namespace sokoscope::ui {
namespace {

void draw_key_list(const char* title, Rect area, const std::vector<ListedShortcut>& shortcuts,
                   bool everywhere) {
    const Panel list(title, area, Panel::Look::bare);
    heading(title);
    for (const ListedShortcut& listed : shortcuts) {
        if (listed.everywhere != everywhere) {
            continue;
        }
        const float keys_width = px(everywhere ? 132 : 168);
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

}  // namespace

void draw_help(bool& open) {
    Dialog dialog{"Keys", open, {px(1080), px(688)}};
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
    draw_key_list("In this mode", body.column(0, 2, px(24)), shortcuts, false);
    draw_key_list("Everywhere", body.column(1, 2, px(24)), shortcuts, true);
}

}  // namespace sokoscope::ui
