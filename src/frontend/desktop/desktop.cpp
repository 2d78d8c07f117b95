#include "ui/desktop.h"

#include <SDL_clipboard.h>

#include "ui/kit/exchange.h"

namespace sokoscope::ui {

void copy_to_clipboard(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

bool clipboard_is_ready(std::string_view /*button*/, bool asked) {
    return asked;
}

bool host_keeps(Key /*key*/) {
    return false;
}

std::string ctrl_key_name() {
    return "Ctrl";
}

bool fills_screen(SDL_Window* window) {
    return (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0;
}

void fill_screen(SDL_Window* window, bool on) {
    SDL_SetWindowFullscreen(window, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool has_coarse_pointer() {
    return false;
}

void set_page_address(const std::string& /*fragment*/, const std::string& /*place*/,
                      bool /*is_new_entry*/) {}

std::optional<std::string> page_address() {
    return std::nullopt;
}

bool carries_notices() {
    return false;
}

void show_notices() {}

}  // namespace sokoscope::ui
