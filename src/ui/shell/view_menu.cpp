#include "ui/shell/view_menu.h"

#include <fmt/format.h>

#include <cmath>

#include "ui/desktop.h"
#include "ui/kit/panel.h"
#include "ui/kit/popup.h"
#include "ui/shell/sharing.h"

namespace sokoscope::ui {
namespace {

struct ViewSwitch {
    std::string_view label;
    Key key;
    bool& on;
};

std::string key_note(Key key) {
    return by_finger() ? "" : key_name(key);
}

void rescale(Settings& settings, int steps) {
    constexpr double step = 0.125;
    settings.ui_scale = std::clamp((std::round(settings.ui_scale / step) + steps) * step,
                                   Settings::min_ui_scale, Settings::max_ui_scale);
}

void draw_scale_row(Settings& settings) {
    Rect row = next_row(touchable(30));
    const Rect larger = row.cut_right(touchable(32));
    const Rect value = row.cut_right(px(56));
    const Rect smaller = row.cut_right(touchable(32));
    draw_text(row, "Size of everything");
    draw_text(value, fmt::format("{:.0f}%", settings.ui_scale * 100), {.align = Align::centre});
    if (button(smaller, "−", {.help = "Smaller"})) {
        rescale(settings, -1);
    }
    if (button(larger, "+", {.help = "Larger"})) {
        rescale(settings, 1);
    }
}

void read_scale_keys(Settings& settings) {
    if (global_shortcut({ctrl(SDLK_PLUS)}, "Make everything larger")) {
        rescale(settings, 1);
    }
    if (global_shortcut({ctrl(SDLK_MINUS)}, "Make everything smaller")) {
        rescale(settings, -1);
    }
    if (global_shortcut({ctrl(SDLK_0)}, "Back to the usual size")) {
        settings.ui_scale = 1;
    }
}

}  // namespace

void draw_view_menu(Rect button_area, Model& model, Window& window) {
    constexpr Key copy_key = ctrl(shift(SDLK_c));
    constexpr Key link_key = ctrl(shift(SDLK_l));
    Workspace& workspace = model.workspace;
    Settings& settings = workspace.settings;
    const Settings before = settings;
    bool full_screen = window.is_full_screen();
    const std::array<ViewSwitch, 5> switches{{{"Presenter view", SDLK_F5, workspace.presenting},
                                              {"Light theme", SDLK_F6, settings.light_theme},
                                              {"Reduced motion", SDLK_F7, settings.reduced_motion},
                                              {"Row and column numbers", SDLK_F8, settings.rulers},
                                              {"Full screen", SDLK_F11, full_screen}}};
    for (const ViewSwitch& choice : switches) {
        choice.on = choice.on != global_shortcut({choice.key}, choice.label);
    }
    read_scale_keys(settings);
    bool link = global_shortcut({link_key}, "Copy a link to this scene");
    const bool has_position = workspace.mode != Mode::lessons;
    bool position = has_position && shortcut({ctrl(SDLK_c)}, "Copy the position as XSB");
    bool copy = global_shortcut({copy_key}, "Copy a command that reopens this scene");

    if (Menu menu{button_area, "View", px(310)}) {
        for (const ViewSwitch& choice : switches) {
            toggle(next_row(touchable(30), 0), choice.label, choice.on, {}, key_note(choice.key));
        }
        add_space(px(4));
        draw_scale_row(settings);
        link = menu.item("Copy link", true, key_note(link_key)) || link;
        copy = menu.item("Copy command", true, key_note(copy_key)) || copy;
        position = menu.item("Copy the position", has_position, key_note(ctrl(SDLK_c))) || position;
    }
    if (full_screen != window.is_full_screen()) {
        window.set_full_screen(full_screen);
    }
    // To choose what the system has is to follow it again.
    if (settings.light_theme != before.light_theme) {
        settings.own_theme = settings.light_theme != system_prefers_light();
    }
    if (settings.reduced_motion != before.reduced_motion) {
        settings.own_motion = settings.reduced_motion != system_prefers_reduced_motion();
    }
    if (link) {
        copy_link(model);
    }
    if (position) {
        copy_position(model);
    }
    if (copy) {
        copy_command(model);
    }
}

}  // namespace sokoscope::ui
