#pragma once

#include <SDL_keyboard.h>

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace sokoscope::ui {

struct Key {
    // Not explicit, so that a plain SDLK_ code is a key.
    constexpr Key(SDL_Keycode key_code = SDLK_UNKNOWN) : code(key_code) {}

    SDL_Keycode code;
    bool ctrl = false;
    bool shift = false;

    bool operator==(const Key&) const = default;
};

constexpr Key ctrl(Key key) {
    key.ctrl = true;
    return key;
}

constexpr Key shift(Key key) {
    key.shift = true;
    return key;
}

// What a press may stand for, best first: the sign that it types on the user's layout, then the key
// itself. On a French keyboard one key is both "-" and 6.
std::vector<Key> meanings_of(const SDL_Keysym& pressed);

// "Ctrl+Z", "Space", "←". Empty for a key that the host keeps for itself.
std::string key_name(Key key);

// Whether one of the keys was pressed. Call it on every frame in which the keys apply: that also
// lists them under F1, unless `help` is empty. A frame brings at most one key, and the first caller
// takes it. Keys pass by while a text field has them, or a dialog or menu lies over the caller.
bool shortcut(std::initializer_list<Key> keys, std::string_view help);

// The same for keys that work everywhere.
bool global_shortcut(std::initializer_list<Key> keys, std::string_view help);

}  // namespace sokoscope::ui
