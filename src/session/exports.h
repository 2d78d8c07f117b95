#pragma once

#include <memory>
#include <optional>
#include <stop_token>
#include <string>

#include "core/plain.h"
#include "host/job.h"
#include "model/model.h"
#include "render/export/picture.h"

// An export shows the scene that is on screen: the same position, search, moment and look.
namespace sokoscope {

// Makes a picture in the background. A solution with no route is solved first.
struct MakePicture {
    struct Progress {
        std::string stage = "Starting";
        float share = 0;
    };

    PictureRequest request;
    std::shared_ptr<const TraceReview> trace;  // To film in place of our own search.

    // Throws std::runtime_error, with words for the user.
    PictureFile run(const std::stop_token& stop, const Reporter<Progress>& report) const;
};

// Null unless the mode shows a single search.
Watch* watch_on_screen(Model& model);

// The title of the level on screen. Nothing if there is no playable level.
std::optional<std::string> title_to_export(Model& model);

// There must be a playable level.
MakePicture picture_of_scene(Model& model, PictureSubject subject, PictureFormat format);

}  // namespace sokoscope
