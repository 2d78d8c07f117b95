#pragma once

#include <memory>

#include "model/model.h"
#include "ui/app.h"

namespace sokoscope::ui {

// All that lives for as long as the window is open.
struct Session {
    explicit Session(const Launch& launch);

    Model model;
    App app;
};

// The host calls App::frame() whenever one is due, until the user leaves. On a desktop this returns
// then. In a page it returns at once, because the browser owns the loop.
void drive_frames(std::unique_ptr<Session> session);

}  // namespace sokoscope::ui
