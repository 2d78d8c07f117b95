#include "ui/kit/keys.h"

#include <algorithm>
#include <cctype>

#include "ui/desktop.h"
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
    if (!help.empty() && context().layer == 0 && !std::ranges::all_of(keys, host_keeps)) {
        context().now.shortcuts.push_back({keys, std::string(help), global || context().in_shell});
    }
}

bool take_key(std::initializer_list<Key> keys) {
    std::vector<Key>& awaited = context().now.awaited_keys;
    awaited.insert(awaited.end(), keys);
    std::optional<Key>& pressed = context().now.key;
    if (!pressed || std::find(keys.begin(), keys.end(), *pressed) == keys.end()) {
        return false;
    }
    pressed.reset();
    return true;
}

// A keyboard for another alphabet has the American letters and signs on its caps too.
SDL_Keycode code_on_cap(const SDL_Keysym& pressed) {
    constexpr std::string_view signs = "-=[]\\#;'`,./";  // In the order of their scancodes.
    const int place = pressed.scancode;
    if (SDL_GetScancodeFromKey(SDLK_a) != SDL_SCANCODE_UNKNOWN) {
        return pressed.sym;
    }
    if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z) {
        return SDLK_a + (place - SDL_SCANCODE_A);
    }
    return place >= SDL_SCANCODE_MINUS && place <= SDL_SCANCODE_SLASH
               ? signs[place - SDL_SCANCODE_MINUS]
               : pressed.sym;
}

// One meaning has one code, wherever the keyboard keeps it.
Key plain_key(SDL_Keycode code, bool with_ctrl, bool with_shift) {
    const bool is_plus = code == SDLK_EQUALS || code == SDLK_KP_PLUS || code == SDLK_PLUS;
    Key key(is_plus                 ? SDLK_PLUS
            : code == SDLK_KP_ENTER ? SDLK_RETURN
            : code == SDLK_KP_MINUS ? SDLK_MINUS
                                    : code);
    key.ctrl = with_ctrl;
    key.shift = with_shift && !is_plus;
    return key;
}

}  // namespace

std::vector<Key> meanings_of(const SDL_Keysym& pressed) {
    const bool with_ctrl = (pressed.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
    const bool with_alt = (pressed.mod & (KMOD_ALT | KMOD_MODE)) != 0;
    const auto typed = static_cast<SDL_Keycode>(pressed.unused);
    const SDL_Keycode cap = code_on_cap(pressed);
    std::vector<Key> meanings;
    // Alt belongs to the desktop, unless it is the AltGr that reaches a sign.
    if (typed > ' ' && typed <= '~' && std::isalpha(typed) == 0 && (!with_alt || typed != cap)) {
        meanings.push_back(plain_key(typed, with_ctrl, false));
    }
    if (!with_alt) {
        meanings.push_back(plain_key(cap, with_ctrl, (pressed.mod & KMOD_SHIFT) != 0));
    }
    return meanings;
}

std::string key_name(Key key) {
    if (host_keeps(key)) {
        return {};
    }
    return (key.ctrl ? ctrl_key_name() + "+" : "") + (key.shift ? "Shift+" : "") +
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

}  // namespace sokoscope::ui
