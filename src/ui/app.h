#pragma once

#include "render/image.h"
#include "session/session.h"
#include "ui/imgui_glue.h"
#include "ui/input.h"
#include "ui/kit/context.h"
#include "ui/parts.h"
#include "ui/shell/shell.h"
#include "ui/window.h"

namespace sokoscope::ui {

// The window and its parts, a frame at a time.
class App {
public:
    App(Session& session, const Scene& launch);

    // Thinks, and shows if there is anything new. False if input is waiting: that comes first, so
    // that no fast key is late, and the next frame should follow at once.
    bool frame();

    // One frame: events, then the model's work, then the panels. Nothing is painted yet.
    void think();
    // Acts at once on the input that is waiting, without painting.
    void finish_input();
    void think(double seconds);  // As if this long had passed since the last frame.
    void show();

    // In a page, makes the address follow the scene. Each frame ends with this.
    void show_address();

    Image picture();

    // Waits for work under way, without letting time pass for animations.
    Image settled_picture();

    // Seconds until another frame is wanted, if no input comes.
    double idle_seconds() const;
    bool settled() const;
    // What the screen says, in words, a line for each thing.
    std::string status() const;
    bool closing() const { return closing_ || shell_.quit_asked(); }
    Window& window() { return window_; }

private:
    FrameRecord read_events();
    void update_session();
    void choose_look();
    Screen& screen() const {
        return session_.model.marking.is_showing() ? *parts_.marked_class
                                                   : *parts_.screens.at(workspace_.mode);
    }

    Session& session_;
    Workspace& workspace_;
    Window window_;
    ImGuiGlue imgui_;
    Context context_;
    Input input_;
    Parts parts_;
    Shell shell_;
    Clock::time_point last_frame_ = Clock::now();
    float width_ = 0;  // In pixels, at the last frame.
    std::uint64_t scenes_shown_;
    int frames_owed_ = 0;
    bool closing_ = false;
};

}  // namespace sokoscope::ui
