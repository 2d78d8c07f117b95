#pragma once

#include <SDL_events.h>

#include "ui/fingers.h"
#include "ui/kit/context.h"
#include "ui/window.h"

namespace sokoscope::ui {

// Turns the events of the keyboard, the mouse and fingers into what a frame is given.
class Input {
public:
    Input(const Window& window, Context& ui);

    // ImGui sees only how things stand at the start of a frame. So each key or click gets a frame
    // of its own: true if the events after this one must wait.
    bool add(const SDL_Event& event, FrameRecord& frame);

    Fingers& fingers() { return fingers_; }

    // After a frame. An input method takes the keys that it is given, so it gets them only in a
    // text field.
    void follow_caret();

private:
    bool add_button(const SDL_MouseButtonEvent& event);
    Point pixel_at(int x, int y) const;

    const Window& window_;
    Context& ui_;
    Fingers fingers_;
    std::optional<Rect> caret_;
};

}  // namespace sokoscope::ui
