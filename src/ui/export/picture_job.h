#pragma once

#include <optional>
#include <stop_token>
#include <string>

#include "core/plain.h"
#include "host/job.h"
#include "render/export/picture.h"

namespace sokoscope::ui {

// Makes a picture in the background. A solution with no route is solved first.
struct MakePicture {
    struct Progress {
        std::string stage = "Starting";
        float share = 0;
    };

    PictureRequest request;

    // Throws std::runtime_error, with words for the user.
    PictureFile run(const std::stop_token& stop, const Reporter<Progress>& report) const;
};

}  // namespace sokoscope::ui
