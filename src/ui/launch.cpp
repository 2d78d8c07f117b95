#include "ui/launch.h"

#include <stdexcept>
#include <utility>

#include "host/atomic_file.h"
#include "ui/frames.h"
#include "ui/start.h"

namespace sokoscope::ui {
namespace {

Model& prepared(Model& model, const Launch& launch) {
    prepare_model(model, launch);
    return model;
}

}  // namespace

Session::Session(const Launch& launch) : app(prepared(model, launch), launch) {}

void run_window(const Launch& launch) {
    auto session = std::make_unique<Session>(launch);
    if (!launch.screenshot) {
        drive_frames(std::move(session));
        return;
    }
    const Image picture = session->app.settled_picture();
    for (const Notice& notice : session->model.workspace.notices.showing()) {
        if (notice.kind == Notice::Kind::error) {
            throw std::runtime_error(notice.text);
        }
    }
    write_file_atomically(*launch.screenshot, encode_png(picture));
}

}  // namespace sokoscope::ui
