#include "model/watch/plot_run.h"

#include <stdexcept>

#include "core/plain.h"

namespace sokoscope {

struct PlotRun::Plot {
    Level level;
    Metric metric;
    std::optional<TraceSource> trace;

    HeuristicPlot run(const std::stop_token& stop) const {
        if (trace) {
            try {
                return plot_heuristics(level, metric, trace->read(), stop);
            } catch (
                const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): its review says why
            }
        }
        return plot_heuristics(level, metric, std::nullopt, stop);
    }
    static HeuristicPlot out_of_memory() { return {.is_too_large = true}; }
};

void PlotRun::update(const Level& level, Metric metric, const TraceSource* trace) {
    if (job_.pending()) {
        plot_ = job_.take();
    } else if (!plot_) {
        job_.start({level, metric, trace != nullptr ? std::optional(*trace) : std::nullopt});
    }
}

void PlotRun::forget() {
    job_.cancel();
    plot_.reset();
}

}  // namespace sokoscope
