#pragma once

#include <memory>

#include "session/session.h"
#include "ui/app.h"

namespace sokoscope::ui {

// All that lives for as long as the window is open.
struct Program {
    explicit Program(const Scene& launch);
    ~Program();  // Saves what is left.

    Session session;
    App app;
};

// The host calls App::frame() whenever one is due, until the user leaves. On a desktop this returns
// then. In a page it returns at once, because the browser owns the loop.
void drive_frames(std::unique_ptr<Program> program);

}  // namespace sokoscope::ui
