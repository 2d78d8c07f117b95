#pragma once

#include "render/geometry.h"
#include "render/sdl.h"

namespace sokoscope::ui {

// SDL's video system, one window and its renderer.
class Window {
public:
    // An unseen window needs no display. Throws std::runtime_error if a seen one finds none.
    // A size of 0 stands for the usual one.
    Window(int width, int height, bool unseen);

    SDL_Window* handle() const { return window_.get(); }
    SDL_Renderer* renderer() const { return renderer_.get(); }

    // On a high-density screen there are more pixels than the points that SDL's events count in.
    Point size_in_pixels() const;
    Point size_in_points() const;

    // How many pixels the user wants for one of a design.
    float density() const;

    bool is_hidden() const;
    bool is_full_screen() const;
    void set_full_screen(bool on);

private:
    struct Video {
        explicit Video(bool unseen);
        ~Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
    };

    Video video_;
    float desktop_scale_;
    SdlPointer<SDL_Window> window_;
    SdlPointer<SDL_Renderer> renderer_;
};

}  // namespace sokoscope::ui
