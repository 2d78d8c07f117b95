#pragma once

#include <SDL_mouse.h>
#include <SDL_render.h>

#include <memory>
#include <vector>

#include "ui/window.h"

namespace sokoscope::ui {

struct Context;

// Joins Dear ImGui to the window. It is given the pointer, and gives triangles.
class ImGuiGlue {
public:
    explicit ImGuiGlue(const Window& window);
    ~ImGuiGlue();
    ImGuiGlue(const ImGuiGlue&) = delete;
    ImGuiGlue& operator=(const ImGuiGlue&) = delete;

    // Between these two, widgets draw into one ImGui window that fills the real one.
    void begin_frame(Context& ui, double seconds);
    void end_frame();

    void paint();

private:
    const Window& window_;
    std::unique_ptr<SDL_Cursor, void (*)(SDL_Cursor*)> text_cursor_;
    bool shows_text_cursor_ = false;
    std::vector<SDL_Vertex> triangles_;
};

}  // namespace sokoscope::ui
