#include "ui/launch.h"

#include <stdexcept>
#include <tuple>
#include <utility>

#include "host/atomic_file.h"
#include "host/streams.h"
#include "text/printable.h"
#include "ui/frames.h"

namespace sokoscope::ui {

Program::Program(const Scene& launch)
    : session(launch, launch.screenshot ? std::nullopt : user_folders()), app(session, launch) {}

Program::~Program() {
    if (session.autosave) {
        session.autosave->finish();
        for (const std::string& trouble : session.autosave->troubles()) {
            std::ignore = write_to(Stream::errors, "sokoscope: " + printable(trouble) + "\n");
        }
    }
}

void run_window(const Scene& launch) {
    auto program = std::make_unique<Program>(launch);
    if (!launch.screenshot) {
        drive_frames(std::move(program));
        return;
    }
    const Image picture = program->app.settled_picture();
    for (const Notice& notice : program->session.model.workspace.notices.showing()) {
        if (notice.kind == Notice::Kind::error) {
            throw std::runtime_error(notice.text);
        }
    }
    write_file_atomically(*launch.screenshot, encode_png(picture));
}

}  // namespace sokoscope::ui
