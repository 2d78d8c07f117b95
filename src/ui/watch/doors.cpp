#include "ui/watch/doors.h"

#include <fmt/format.h>

#include <string_view>

#include "ui/kit/draw.h"
#include "ui/kit/layout.h"
#include "ui/kit/panel.h"
#include "ui/kit/popup.h"
#include "ui/kit/text.h"
#include "ui/kit/touch.h"
#include "ui/kit/widgets.h"

namespace sokoscope::ui {
namespace {

// A phone has room only for the title.
bool door(Rect area, std::string_view title, std::string_view promise) {
    const Touch state = touch(area, title);
    draw_box(area, state.hovered ? theme().raised : theme().accent_soft, px(8));
    if (compact()) {
        draw_text(area, title, {Font::label, std::nullopt, Align::centre});
    } else {
        const Rect inside = area.inset(px(12), px(6));
        draw_text(inside.row(0, 2), title, {Font::strong});
        draw_text(inside.row(1, 2), promise, note_style());
    }
    return state.clicked;
}

}  // namespace

float Doors::height() {
    return compact() ? control_height() : px(22) + 3 * px(50) + 2 * px(6);
}

void Doors::draw(Workspace& workspace, Rect area) {
    if (!compact()) {
        draw_heading(area.cut_top(px(19), px(3)), "Where to begin?");
    }
    const auto place = [&](int index) {
        return compact() ? area.column(index, 3, px(4)) : area.row(index, 3, px(6));
    };
    const bool watches = door(place(0), "Just watch", "See the computer solve a puzzle");
    const bool learns = door(place(1), "Learn", "Short lessons, one idea at a time");
    constexpr std::string_view stuck = "Stuck in a game?";
    asks_for_level_ =
        door(place(2), text_width(stuck, Font::label) + px(4) < place(2).width ? stuck : "Stuck?",
             "Get a hint for your own level") ||
        asks_for_level_;
    if (watches || learns) {
        workspace.is_first_start = false;
        workspace.mode = learns ? Mode::lessons : workspace.mode;
        keep_drawing();
    }
}

void Doors::draw_dialog(Workspace& workspace) {
    const Dialog dialog{"Stuck in a game?", asks_for_level_, {px(440), px(compact() ? 380 : 320)}};
    if (!dialog) {
        return;
    }
    paragraph(
        "Bring your level into Play mode. It tells you whether you can still win, and gives "
        "hints one step at a time.");
    add_space(px(8));
    workspace.choosing_screenshot =
        button(next_row(control_height()), "Open a screenshot of my game", {.look = Look::primary});
    workspace.library_open =
        button(next_row(control_height()), "Open a level file, or find the level");
    const bool pastes = button(next_row(control_height()), "I will paste it");
    if (pastes) {
        workspace.notices.tell(by_finger() ? std::string("Choose Open in the menu, and then Paste")
                                           : fmt::format("Paste your level or a screenshot with {}",
                                                         key_name(ctrl(SDLK_v))));
    }
    if (workspace.choosing_screenshot || workspace.library_open || pastes) {
        asks_for_level_ = workspace.is_first_start = false;
        workspace.mode = Mode::play;
        keep_drawing();
    }
}

}  // namespace sokoscope::ui
