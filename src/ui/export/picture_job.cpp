#include "ui/export/picture_job.h"

#include <stdexcept>

#include "solver/solve.h"

namespace sokoscope::ui {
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

PictureFile MakePicture::run(const std::stop_token& stop, const Reporter<Progress>& report) const {
    const PictureProgress on_progress = [&](std::string_view stage, float share) {
        report({std::string(stage), share});
    };
    PictureRequest whole = request;
    if (whole.subject == PictureSubject::solution && whole.route.empty()) {
        whole.route = route_to_film(whole, on_progress, stop);
    }
    return make_picture(whole, on_progress, stop).value_or(PictureFile{});
}

}  // namespace sokoscope::ui
