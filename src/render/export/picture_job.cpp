#include "render/export/picture_job.h"

#include <stdexcept>

#include "solver/solve.h"

namespace sokoscope {
namespace {

Route route_to_film(const PictureRequest& request, const PictureProgress& report,
                    const std::stop_token& stop) {
    const auto on_progress = [&](const SolveProgress& progress) {
        report("Solving",
               static_cast<float>(progress.seconds / request.limits.seconds.value_or(60)));
    };
    SolveResult result =
        solve(request.level, {.limits = request.limits, .stop = stop, .on_progress = on_progress});
    if (result.status == Status::unsolvable) {
        throw std::runtime_error("this position has no solution");
    }
    if (result.status != Status::solved) {
        throw std::runtime_error("the solver " + std::string(describe(result.status)));
    }
    return std::move(result.route);
}

}  // namespace

void PictureJob::start(PictureRequest request) {
    shared_ = std::make_shared<Shared>();
    job_.start(
        [request = std::move(request), shared = shared_](const std::stop_token& stop) mutable {
            const PictureProgress report = [&](std::string_view stage, float share) {
                const std::lock_guard lock(shared->mutex);
                shared->progress = {std::string(stage), share};
            };
            if (request.subject == PictureSubject::solution && request.route.empty()) {
                request.route = route_to_film(request, report, stop);
            }
            return make_picture(request, report, stop);
        });
}

PictureJob::Progress PictureJob::progress() const {
    const std::lock_guard lock(shared_->mutex);
    return shared_->progress;
}

}  // namespace sokoscope
