#include "ui/shell/shell.h"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "core/words.h"
#include "ui/kit/draw.h"
#include "ui/kit/popup.h"
#include "ui/kit/touch.h"
#include "ui/kit/widgets.h"
#include "ui/shell/help.h"
#include "ui/shell/notice_list.h"
#include "ui/shell/sharing.h"
#include "ui/shell/view_menu.h"

namespace sokoscope::ui {

namespace {

constexpr std::array<const char*, 5> mode_titles{"Watch", "Play", "Edit", "Compare", "Lessons"};

void draw_close_sign(Rect area) {
    const Rect sign = area.centred(px(13), px(13));
    draw_line(sign.corner(), sign.far_corner(), theme().text, px(2));
    draw_line({sign.right(), sign.y}, {sign.x, sign.bottom()}, theme().text, px(2));
}

}  // namespace

void Shell::draw(Screen& screen) {
    const Point size = window_.size_in_pixels();
    Rect area{0, 0, size.x, size.y};
    const Rect bar = area.cut_top(workspace_.embedded ? 0 : px(sizes::top_bar) + second_row_);

    announce(model_.marking.is_showing() ? "Marks: " + model_.marking.title()
             : workspace_.mode == Mode::lessons
                 ? "Lessons"
                 : fmt::format("{}: {}", mode_titles[static_cast<int>(workspace_.mode)],
                               workspace_.title()));
    context().in_shell = false;
    screen.draw(area);
    context().in_shell = true;
    draw_top_bar(bar);
    quit_asked_ = global_shortcut({ctrl(SDLK_q)}, "Quit") || quit_asked_;
    draw_help(help_open_);
    draw_notices(workspace_.notices, area);
}

// A button that gets no room keeps its key. So the bar is drawn even when it is hidden.
void Shell::draw_top_bar(Rect bar) {
    bar.width = workspace_.embedded ? 0 : bar.width;
    draw_box(bar, theme().panel);
    const float second_row = std::exchange(second_row_, 0.0F);
    if (compact()) {
        bar.cut_bottom(second_row);
        draw_compact_bar(
            bar.centred(std::max(bar.width - px(8), 0.0F), std::min(bar.height, control_height())));
        if (second_row_ != second_row) {
            keep_drawing();
        }
        return;
    }
    const bool narrow = bar.width < px(1200);
    bar = bar.inset(px(12), px(10));
    if (!narrow) {
        draw_text(bar.cut_left(px(128)).inset(px(8), 0), "Sokoscope", {Font::title});
    }
    draw_mode_tabs(bar, narrow);
    draw_tools(bar);
    if (model_.marking.is_showing()) {
        const Rect place = bar.cut_right(px(400));
        draw_box(place, theme().well, px(8));
        parts_.marked_class->draw_title(place.inset(px(8), 0));
    } else if (workspace_.mode != Mode::lessons) {
        bar.cut_left(px(8));
        draw_level_picker(bar.cut_right(px(400)));
    }
}

// The mode and the level, or else the tools.
void Shell::draw_compact_bar(Rect bar) {
    const bool has_opened_level =
        std::exchange(level_version_, workspace_.level_version()) != workspace_.level_version();
    tools_showing_ = tools_showing_ && !has_opened_level;
    const Rect more = bar.cut_right(control_height());
    if (button(more, "More", {.look = Look::bare})) {
        tools_showing_ = !tools_showing_;
    }
    Rect hidden;
    draw_mode_tabs(hidden, true);
    if (tools_showing_ && button(bar.cut_right(button_width("Link")), "Link",
                                 {.help = "Copy a link to this scene", .look = Look::quiet})) {
        copy_link(model_);
    }
    draw_tools(tools_showing_ ? bar : hidden);
    if (more.width == 0) {
        return;
    }
    tools_showing_ ? draw_close_sign(more) : draw_three_dots(more, theme().text);
    if (tools_showing_) {
        return;
    }
    draw_mode_menu(bar);
    if (model_.marking.is_showing()) {
        parts_.marked_class->draw_title(bar.inset(px(6), px(4)));
    } else if (workspace_.mode != Mode::lessons) {
        draw_level_picker(bar.cut_right(px(400)));
    } else {
        parts_.screens.at(workspace_.mode)->draw_title(bar.inset(px(6), px(4)));
    }
}

void Shell::draw_tools(Rect& bar) {
    const float gap = px(compact() ? 0 : 8);
    if (button(bar.cut_right(button_width("Help"), gap), "Help",
               {SDLK_F1, "List the keys", true, Look::quiet})) {
        help_open_ = true;
    }
    draw_view_menu(bar.cut_right(button_width("View"), gap), model_, window_);
    for (const auto& tool : parts_.tools) {
        if (compact() && bar.height > 0 && bar.y < px(sizes::top_bar) / 2 && bar.width < px(68)) {
            // The other tools go to a second row, which the bar gains only if they use it.
            bar = {bar.x, bar.bottom(), window_.size_in_pixels().x - px(8), bar.height};
        }
        const float room = bar.width;
        tool->draw(bar);
        if (bar.width < room && bar.y > px(sizes::top_bar) / 2) {
            second_row_ = bar.height;
        }
    }
}

void Shell::draw_mode_tabs(Rect& bar, bool narrow) {
    for (int index = 0; index < std::ssize(mode_titles); ++index) {
        const auto mode = static_cast<Mode>(index);
        const Rect tab = bar.cut_left(text_width(mode_titles[index]) + px(narrow ? 22 : 36), px(2));
        const Action action{.key = ctrl(SDLK_1 + index),
                            .look = mode == workspace_.mode && !model_.marking.is_showing()
                                        ? Look::selected
                                        : Look::quiet};
        if (button(tab, mode_titles[index], action)) {
            workspace_.mode = mode;
            model_.marking.set_showing(false);
        }
    }
}

void Shell::draw_mode_menu(Rect& bar) {
    constexpr std::array<std::string_view, mode_titles.size()> notes{
        "a search at work", "with hints", "or import a level", "searches in a race",
        "from the start"};
    const char* title =
        model_.marking.is_showing() ? "Class" : mode_titles[static_cast<int>(workspace_.mode)];
    const Rect area = bar.cut_left(text_width(title, Font::title) + px(38), px(2));
    draw_choice_face(area, title, Font::title);
    if (Menu menu{area, "Mode", px(260), {.look = Look::bare}}) {
        for (std::size_t index = 0; index < mode_titles.size(); ++index) {
            if (menu.item(mode_titles[index], true, notes[index])) {
                workspace_.mode = static_cast<Mode>(index);
                model_.marking.set_showing(false);
            }
        }
    }
}

void Shell::draw_level_picker(Rect area) {
    draw_box(area.inset(0, px(compact() ? 3 : 0)), theme().well, px(8));
    const Rect back = area.cut_left(control_height());
    const Rect on = area.cut_right(control_height());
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
    std::string place =
        fmt::format(" · {} of {}", with_commas(workspace_.index() + 1), with_commas(count));
    if (count == 1 || (compact() && text_width(title) + text_width(place) > area.width)) {
        place.clear();
    }
    Rect words =
        area.centred(std::min(area.width, text_width(title) + text_width(place)), area.height);
    draw_text(words.cut_right(text_width(place)), place, muted_style());
    draw_text(words, title);
}

}  // namespace sokoscope::ui
