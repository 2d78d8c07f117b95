#include "ui/input.h"

#include <SDL.h>

#include <algorithm>
#include <utility>

#include "ui/desktop.h"

namespace sokoscope::ui {
namespace {

// Of the keys that a press may stand for, the first that some panel listens for.
std::optional<Key> likeliest_key(const SDL_Keysym& pressed, const std::vector<Key>& awaited) {
    const std::vector<Key> meanings = meanings_of(pressed);
    const auto found = std::ranges::find_first_of(meanings, awaited);
    if (found != meanings.end()) {
        return *found;
    }
    return meanings.empty() ? std::nullopt : std::optional(meanings.back());
}

}  // namespace

Input::Input(const Window& window, Context& ui) : window_(window), ui_(ui), fingers_(ui) {
    ui_.pointer.finger = has_coarse_pointer();
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
    SDL_StopTextInput();
    report_typed_characters();
}

bool Input::add(const SDL_Event& event, FrameRecord& frame) {
    switch (event.type) {
        case SDL_KEYDOWN:
            frame.key = likeliest_key(event.key.keysym, ui_.now.awaited_keys);
            [[fallthrough]];
        case SDL_KEYUP:
            ui_.pointer.ctrl = (event.key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
            return true;
        case SDL_TEXTINPUT:
            frame.typed += event.text.text;
            ui_.composing.clear();
            return false;
        case SDL_TEXTEDITING: ui_.composing = event.edit.text; return false;
#if SDL_VERSION_ATLEAST(2, 0, 22)
        case SDL_TEXTEDITING_EXT:
            ui_.composing = event.editExt.text;
            SDL_free(event.editExt.text);
            return false;
#endif
        case SDL_FINGERDOWN: frame.typed += std::exchange(ui_.composing, {}); [[fallthrough]];
        case SDL_FINGERMOTION:
        case SDL_FINGERUP: {
            const Point size = window_.size_in_pixels();
            return fingers_.add(event.tfinger, {event.tfinger.x * size.x, event.tfinger.y * size.y},
                                frame);
        }
        case SDL_MOUSEMOTION:
            ui_.pointer.finger = false;
            ui_.pointer.place = pixel_at(event.motion.x, event.motion.y);
            return false;
        case SDL_MOUSEBUTTONDOWN:
            frame.typed += std::exchange(ui_.composing, {});
            ui_.focus.reset();
            [[fallthrough]];
        case SDL_MOUSEBUTTONUP: return add_button(event.button);
        case SDL_MOUSEWHEEL:
            frame.wheel += event.wheel.preciseY != 0 ? event.wheel.preciseY
                                                     : static_cast<float>(event.wheel.y);
            return false;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
                fingers_.cancel();
            }
            if (event.window.event == SDL_WINDOWEVENT_LEAVE &&
                ui_.pointer.buttons == Pointer{}.buttons) {
                ui_.pointer.place = Pointer::nowhere;
            }
            return false;
        default: return false;
    }
}

bool Input::add_button(const SDL_MouseButtonEvent& event) {
    constexpr std::array order{SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};
    ui_.pointer.finger = false;
    ui_.pointer.place = pixel_at(event.x, event.y);
    for (std::size_t index = 0; index < order.size(); ++index) {
        if (event.button == order[index]) {
            ui_.pointer.buttons[index] = event.type == SDL_MOUSEBUTTONDOWN;
        }
    }
    return true;
}

Point Input::pixel_at(int x, int y) const {
    return Point{static_cast<float>(x), static_cast<float>(y)} *
           (window_.size_in_pixels().x / window_.size_in_points().x);
}

void Input::follow_caret() {
    const std::optional<Rect> before = std::exchange(caret_, ui_.now.caret);
    if (caret_ && !before) {
        SDL_StartTextInput();
    } else if (before && !caret_) {
        SDL_StopTextInput();
        ui_.composing.clear();
    }
    if (caret_ && caret_ != before) {
        const auto points = [&](float pixels) {
            return static_cast<int>(pixels / pixel_at(1, 1).x);
        };
        SDL_Rect place{points(caret_->x), points(caret_->y), 1, points(caret_->height)};
        SDL_SetTextInputRect(&place);
    }
}

}  // namespace sokoscope::ui
