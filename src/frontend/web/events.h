#pragma once

#include <SDL_events.h>

// What the browser tells us joins SDL's own events, so it keeps its order and brings a frame.
namespace sokoscope::ui {

inline void push_event(SDL_Event event) {
    SDL_PushEvent(&event);
}

inline void push_key(SDL_Keycode code, SDL_Keymod held) {
    const auto push = [&](SDL_EventType type, SDL_Keymod modifiers) {
        const SDL_Keysym key{SDL_GetScancodeFromKey(code), code, static_cast<Uint16>(modifiers)};
        push_event({.key = {.type = type, .keysym = key}});
    };
    push(SDL_KEYDOWN, held);
    push(SDL_KEYUP, SDL_GetModState());
}

inline void ask_for_frame() {
    push_event({.type = SDL_USEREVENT});
}

}  // namespace sokoscope::ui
