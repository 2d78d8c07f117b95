#pragma once

#include <memory>
#include <mutex>
#include <string>

#include "model/job.h"
#include "render/export/picture.h"

namespace sokoscope {

// Makes a picture in the background. A solution with no route is solved first.
class PictureJob {
public:
    struct Progress {
        std::string stage = "Starting";
        float share = 0;
    };

    void start(PictureRequest request);
    void cancel() { job_.cancel(); }
    bool pending() const { return job_.pending(); }
    Progress progress() const;

    // The picture, once. Throws std::runtime_error, with words for the user.
    std::optional<PictureFile> take() { return job_.take().value_or(std::nullopt); }

private:
    struct Shared {
        std::mutex mutex;
        Progress progress;
    };

    std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
    Job<std::optional<PictureFile>> job_;
};

}  // namespace sokoscope
