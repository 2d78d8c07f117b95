// The program's side of page/input.js and page/typing.js.

#include <SDL.h>
#include <emscripten/bind.h>

#include <string>

#include "frontend/web/events.h"
#include "host/web/page.h"
#include "ui/desktop.h"
#include "ui/kit/context.h"
#include "ui/kit/keys.h"

namespace sokoscope::ui {
namespace {

void take_typed(const std::string& character) {
    SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
    character.copy(event.text.text, sizeof event.text.text - 1);
    push_event(event);
}

void take_composing(const std::string& text) {
    push_event({.editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(text.c_str())}});
}

void take_pressed(const std::string& name) {
    push_key(SDL_GetKeyFromName(name.c_str()), KMOD_NONE);
}

bool browser_keeps_key(const std::string& name, bool with_ctrl, bool with_shift) {
    Key key(SDL_GetKeyFromName(name.c_str()));
    key.ctrl = with_ctrl;
    key.shift = with_shift;
    return host_keeps(key);
}

// SDL follows the modifiers by their own key events, and misses those that the system takes, as for
// a Mac's Cmd+Shift+4. Each event of the browser says which are really down.
void take_modifiers(bool with_ctrl, bool with_shift, bool with_alt, bool with_alt_graph) {
    const bool had_ctrl = (SDL_GetModState() & (KMOD_CTRL | KMOD_GUI)) != 0;
    const auto held =
        static_cast<Uint16>((with_ctrl ? KMOD_LCTRL : 0) | (with_shift ? KMOD_LSHIFT : 0) |
                            (with_alt ? KMOD_LALT : 0) | (with_alt_graph ? KMOD_MODE : 0));
    SDL_SetModState(static_cast<SDL_Keymod>(held));
    if (with_ctrl != had_ctrl) {
        push_event({.key = {.type = SDL_KEYUP, .keysym = {.mod = held}}});
    }
}

// At the last control, Tab goes on to what is around the page.
bool tab_leaves_page(bool backwards) {
    const bool leaves = context().focus_is_at_end(backwards ? -1 : 1);
    if (leaves) {
        context().focus.reset();
        ask_for_frame();
    }
    return leaves;
}

// SDL would report a cancelled touch as a finger that was lifted.
void cancel_touches() {
    push_event({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
}

EMSCRIPTEN_BINDINGS(keyboard) {
    emscripten::function("holdModifiers", take_modifiers);
    emscripten::function("tabLeaves", tab_leaves_page);
    emscripten::function("cancelTouches", cancel_touches);
    emscripten::function("typed", take_typed);
    emscripten::function("composing", take_composing);
    emscripten::function("pressed", take_pressed);
    emscripten::function("browserKeeps", browser_keeps_key);
}

}  // namespace

std::string ctrl_key_name() {
    return host::page()["ctrlKeyName"].as<std::string>();
}

// Reload, zoom, tabs, the address bar and the like. With Ctrl we have only the keys of an editor.
bool host_keeps(Key key) {
    if (!key.ctrl) {
        return key.code >= SDLK_F5 && key.code <= SDLK_F12;
    }
    switch (key.code) {
        case SDLK_LEFT:
        case SDLK_RIGHT:
        case SDLK_UP:
        case SDLK_DOWN:
        case SDLK_HOME:
        case SDLK_END:
        case SDLK_z: return false;
        case SDLK_BACKSPACE:
        case SDLK_DELETE:
        case SDLK_INSERT:
        case SDLK_RETURN:
        case SDLK_a:
        case SDLK_c:
        case SDLK_e:
        case SDLK_f:
        case SDLK_o:
        case SDLK_s:
        case SDLK_v:
        case SDLK_x:
        case SDLK_y: return key.shift;
        case SDLK_l: return !key.shift;
        default: return true;
    }
}

// SDL goes by the browser's key codes, which follow the layout for letters but not for signs.
void report_typed_characters() {
    const auto add_character = [](void* /*data*/, SDL_Event* event) {
        if (event->type == SDL_KEYDOWN) {
            event->key.keysym.unused = host::page().call<unsigned>("takeTypedCharacter");
        }
        return 1;
    };
    SDL_SetEventFilter(add_character, nullptr);
}

}  // namespace sokoscope::ui
