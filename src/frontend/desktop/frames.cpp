#include "ui/frames.h"

#include <SDL.h>

#include <algorithm>
#include <chrono>
#include <thread>

namespace sokoscope::ui {

void drive_frames(std::unique_ptr<Program> program) {
    constexpr std::chrono::milliseconds shortest_frame{16};
    App& app = program->app;
    while (!app.closing()) {
        const auto started = Clock::now();
        if (!app.frame()) {
            continue;
        }
        std::this_thread::sleep_until(started + shortest_frame);
        if (const double idle = app.idle_seconds(); idle > 0 && !app.closing()) {
            SDL_WaitEventTimeout(nullptr, static_cast<int>(std::min(idle, 1.0) * 1000));
        }
    }
}

}  // namespace sokoscope::ui
