#include "ui/shell/shell.h"

#include <fmt/format.h>

#include "core/words.h"
#include "ui/kit/draw.h"
#include "ui/kit/touch.h"
#include "ui/kit/widgets.h"
#include "ui/shell/help.h"
#include "ui/shell/notice_list.h"
#include "ui/shell/view_menu.h"

namespace sokoscope::ui {

void Shell::draw(Screen& screen) {
    const Point size = window_.size_in_pixels();
    Rect area{0, 0, size.x, size.y};
    const Rect bar = area.cut_top(workspace_.embedded ? 0 : px(52));

    context().in_shell = false;
    screen.draw(area);
    context().in_shell = true;
    draw_top_bar(bar, screen);
    quit_asked_ = global_shortcut({ctrl(SDLK_q)}, "Quit") || quit_asked_;
    draw_help(help_open_);
    draw_notices(workspace_.notices, area);
}

void Shell::draw_top_bar(Rect bar, const Screen& screen) {
    bar.width = workspace_.embedded ? 0 : bar.width;
    draw_box(bar, theme().panel);
    const bool narrow = bar.width < px(1200);
    bar = bar.inset(px(12), px(10));
    if (!narrow) {
        draw_text(bar.cut_left(px(128)).inset(px(8), 0), "Sokoscope", {Font::title});
    }
    draw_mode_tabs(bar, narrow);

    if (button_from_right(bar, "Help", {SDLK_F1, "List the keys", true, Look::quiet})) {
        help_open_ = true;
    }
    draw_view_menu(bar.cut_right(button_width("View"), px(8)), workspace_, window_, screen);
    for (const auto& tool : parts_.tools) {
        tool->draw(bar);
    }
    if (workspace_.mode != Mode::lessons) {
        bar.cut_left(px(8));
        draw_level_picker(bar.cut_right(px(400)));
    }
}

void Shell::draw_mode_tabs(Rect& bar, bool narrow) {
    constexpr std::array<std::string_view, 5> titles{"Watch", "Play", "Edit", "Compare", "Lessons"};
    for (int index = 0; index < std::ssize(titles); ++index) {
        const auto mode = static_cast<Mode>(index);
        const Rect tab = bar.cut_left(text_width(titles[index]) + px(narrow ? 22 : 36), px(2));
        const Action action{.key = ctrl(SDLK_1 + index),
                            .look = mode == workspace_.mode ? Look::selected : Look::quiet};
        if (button(tab, titles[index], action)) {
            workspace_.mode = mode;
        }
    }
}

void Shell::draw_level_picker(Rect area) {
    draw_box(area, theme().well, px(8));
    const Rect back = area.cut_left(px(34));
    const Rect on = area.cut_right(px(34));
    if (button(back, "‹",
               {SDLK_PAGEUP, "Previous level", workspace_.can_step_level(-1), Look::quiet})) {
        workspace_.step_level(-1);
    }
    const Touch middle = touch(area, "Choose a level");
    if (middle.hovered) {
        draw_box(area, theme().raised, px(7));
        tooltip("Choose a level");
    }
    workspace_.library_open = workspace_.library_open || middle.clicked;
    if (button(on, "›", {SDLK_PAGEDOWN, "Next level", workspace_.can_step_level(1), Look::quiet})) {
        workspace_.step_level(1);
    }

    const std::size_t count = workspace_.collection()->entries.size();
    const std::string title = workspace_.title();
    const std::string place =
        count == 1
            ? ""
            : fmt::format(" · {} of {}", with_commas(workspace_.index() + 1), with_commas(count));
    Rect words =
        area.centred(std::min(area.width, text_width(title) + text_width(place)), area.height);
    draw_text(words.cut_right(text_width(place)), place, {.colour = theme().muted});
    draw_text(words, title);
}

}  // namespace sokoscope::ui
