#include "ui/kit/keys.h"

#include <algorithm>

#include "ui/kit/context.h"

namespace sokoscope::ui {
namespace {

std::string plain_key_name(SDL_Keycode code) {
    switch (code) {
        case SDLK_LEFT: return "←";
        case SDLK_RIGHT: return "→";
        case SDLK_UP: return "↑";
        case SDLK_DOWN: return "↓";
        case SDLK_RETURN: return "Enter";
        case SDLK_ESCAPE: return "Esc";
        case SDLK_PLUS: return "Plus";
        case SDLK_MINUS: return "Minus";
        default: return SDL_GetKeyName(code);
    }
}

void list_shortcut(std::initializer_list<Key> keys, std::string_view help, bool global) {
    if (!help.empty() && context().layer == 0) {
        context().now.shortcuts.push_back({keys, std::string(help), global || context().in_shell});
    }
}

bool take_key(std::initializer_list<Key> keys) {
    std::optional<Key>& pressed = context().now.key;
    if (!pressed || std::find(keys.begin(), keys.end(), *pressed) == keys.end()) {
        return false;
    }
    pressed.reset();
    return true;
}

}  // namespace

Key key_of(const SDL_Keysym& pressed) {
    Key key(pressed.sym);
    key.ctrl = (pressed.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
    key.shift = (pressed.mod & KMOD_SHIFT) != 0;
    // One meaning has one code, wherever the keyboard keeps it.
    if (key.code == SDLK_KP_ENTER) {
        key.code = SDLK_RETURN;
    } else if (key.code == SDLK_EQUALS || key.code == SDLK_KP_PLUS || key.code == SDLK_PLUS) {
        key.code = SDLK_PLUS;
        key.shift = false;
    } else if (key.code == SDLK_KP_MINUS) {
        key.code = SDLK_MINUS;
    }
    return key;
}

std::string key_name(Key key) {
    return std::string(key.ctrl ? "Ctrl+" : "") + (key.shift ? "Shift+" : "") +
           plain_key_name(key.code);
}

bool shortcut(std::initializer_list<Key> keys, std::string_view help) {
    list_shortcut(keys, help, false);
    const Context& ui = context();
    return ui.layer == ui.last.top_layer && !ui.last.typing && take_key(keys);
}

bool global_shortcut(std::initializer_list<Key> keys, std::string_view help) {
    list_shortcut(keys, help, true);
    return take_key(keys);
}

void pass_on(Key key) {
    context().now.key = key;
}

}  // namespace sokoscope::ui
