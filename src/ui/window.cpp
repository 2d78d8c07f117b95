#include "ui/window.h"

#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <string_view>

#include "host/display.h"
#include "ui/desktop.h"

namespace sokoscope::ui {
namespace {

// With no display, SDL falls back on a driver that shows nothing, and we would run unseen for ever.
bool fell_back_to_no_display() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return (driver == "offscreen" || driver == "dummy") && SDL_getenv("SDL_VIDEODRIVER") == nullptr;
}

// Only the window manager knows how much its frame takes. So where the usual size may not fit, it
// is asked to maximise the window.
SDL_Window* create_window(int width, int height, float scale, bool unseen) {
    const auto scaled = [&](float length) { return static_cast<int>(length * scale); };
    const bool is_usual = width == 0;
    width = is_usual ? scaled(1440) : width;
    height = is_usual ? scaled(900) : height;
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    if (SDL_Rect screen; !unseen && SDL_GetDisplayUsableBounds(0, &screen) == 0) {
        if (is_usual && (width > screen.w || height + scaled(60) > screen.h)) {
            flags |= SDL_WINDOW_MAXIMIZED;
        }
        width = std::min(width, screen.w);
        height = std::min(height, screen.h);
    }
    return SDL_CreateWindow("Sokoscope", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                            height, flags);
}

}  // namespace

Window::Video::Video(bool unseen) {
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, unseen ? "nearest" : "linear");
    // Ctrl+C closes a window in good order. It must kill a screenshot, or half of one is saved.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, unseen ? "1" : "0");
    if (unseen) {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    }
    if (!may_have_display() || SDL_Init(SDL_INIT_VIDEO) != 0 || fell_back_to_no_display()) {
        SDL_Quit();
        throw std::runtime_error(
            "there is no display to open a window on. Without one, \"sokoscope solve PATH\" "
            "searches, and \"--screenshot OUT.png\" saves a picture of the window");
    }
}

Window::Video::~Video() {
    SDL_Quit();
}

Window::Window(int width, int height, bool unseen)
    : video_(unseen),
      desktop_scale_(desktop_scale()),
      window_(owned(create_window(width, height, desktop_scale_, unseen))),
      renderer_(owned(SDL_CreateRenderer(
          handle(), -1, unseen ? SDL_RENDERER_SOFTWARE : SDL_RENDERER_PRESENTVSYNC))) {
    accept_drops(handle());
}

Point Window::size_in_pixels() const {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(renderer(), &width, &height);
    return {static_cast<float>(std::max(width, 1)), static_cast<float>(std::max(height, 1))};
}

Point Window::size_in_points() const {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(handle(), &width, &height);
    return {static_cast<float>(std::max(width, 1)), static_cast<float>(std::max(height, 1))};
}

// Both sizes are whole numbers, so their ratio would waver as the window is resized.
float Window::density() const {
    return desktop_scale_ * std::round(64 * size_in_pixels().x / size_in_points().x) / 64;
}

bool Window::is_hidden() const {
    return (SDL_GetWindowFlags(handle()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

bool Window::is_full_screen() const {
    return fills_screen(handle());
}

void Window::set_full_screen(bool on) {
    fill_screen(handle(), on);
}

}  // namespace sokoscope::ui
