#pragma once

#include <SDL_events.h>

#include <array>

#include "ui/window.h"

namespace sokoscope::ui {

struct Context;

// Joins Dear ImGui to the window. Every difference between ImGui's versions is in its source.
class ImGuiGlue {
public:
    explicit ImGuiGlue(const Window& window);
    ~ImGuiGlue();
    ImGuiGlue(const ImGuiGlue&) = delete;
    ImGuiGlue& operator=(const ImGuiGlue&) = delete;

    void handle(const SDL_Event& event);

    // Between these two, widgets draw into one ImGui window that fills the real one.
    void begin_frame(Context& ui);
    void end_frame();

    void paint();

private:
    void feed_pointer() const;

    const Window& window_;
    Point pointer_{-1e6F, -1e6F};
    std::array<bool, 3> buttons_{};
};

}  // namespace sokoscope::ui
