#include "model/watch/plot_run.h"

#include <stdexcept>
#include <string>
#include <string_view>

#include "core/plain.h"

namespace sokoscope {

struct PlotRun::Plot {
    Level level;
    Metric metric;
    std::optional<TraceSource> trace;

    HeuristicPlot run(const std::stop_token& stop) const {
        try {
            const std::string text = trace ? trace->read() : "";
            return plot_heuristics(
                level, metric, trace ? std::optional<std::string_view>(text) : std::nullopt, stop);
        } catch (const std::runtime_error&) {
            // The text is no trace, and its review says why.
            return plot_heuristics(level, metric, std::nullopt, stop);
        }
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
