#include "ui/desktop.h"

namespace sokoscope::ui {

bool host_keeps(Key /*key*/) {
    return false;
}

bool fills_screen(SDL_Window* window) {
    return (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0;
}

void fill_screen(SDL_Window* window, bool on) {
    SDL_SetWindowFullscreen(window, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

std::optional<bool> system_prefers_light() {
    return std::nullopt;
}

std::optional<bool> system_prefers_reduced_motion() {
    return std::nullopt;
}

bool has_coarse_pointer() {
    return false;
}

std::optional<std::string> page_address() {
    return std::nullopt;
}

bool carries_notices() {
    return false;
}

void show_notices() {}

}  // namespace sokoscope::ui
