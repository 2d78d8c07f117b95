#pragma once

#include <optional>

#include "classroom/heuristic_plot.h"
#include "host/job.h"
#include "model/trace_source.h"

namespace sokoscope {

// The plot of h against the true distance, made in the background once someone looks at it.
class PlotRun {
public:
    void update(const Level& level, Metric metric, const TraceSource* trace);
    void forget();

    const HeuristicPlot* plot() const { return plot_ ? &*plot_ : nullptr; }

private:
    struct Plot;

    std::optional<HeuristicPlot> plot_;
    Job<Plot> job_;
};

}  // namespace sokoscope
