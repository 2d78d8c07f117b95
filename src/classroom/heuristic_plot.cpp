#include "classroom/heuristic_plot.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "classroom/trace/trace.h"
#include "classroom/trace/true_distances.h"

namespace sokoscope {
namespace {

using DotCounts = std::map<std::pair<int, double>, std::uint32_t>;

HeuristicPlot::Dots dots_of(const DotCounts& counts) {
    HeuristicPlot::Dots dots;
    for (const auto& [place, states] : counts) {
        dots.push_back({place.first, place.second, states});
    }
    return dots;
}

HeuristicPlot::Dots dots_of_heuristic(HeuristicKind kind, const TrueDistances& distances) {
    const StateSpace& states = distances.states();
    const std::unique_ptr<Heuristic> heuristic = make_heuristic(kind, states.level());
    DotCounts counts;
    for (StateId state = 0; state < states.size(); ++state) {
        if (const std::optional<int> distance = distances.from(state)) {
            ++counts[{*distance, heuristic->value_of(states.position(state))}];
        }
    }
    return dots_of(counts);
}

HeuristicPlot::Dots dots_of_trace(const Trace& trace, TrueDistances& distances) {
    DotCounts counts;
    for (const TraceLine& line : trace.lines) {
        if (!line.h || !std::isfinite(*line.h) || line.state == no_such_state) {
            continue;
        }
        if (const std::optional<int> distance = distances.from(trace.states.position(line.state))) {
            // What is above the distance only by rounding is no overestimate.
            const bool is_exact = std::abs(*line.h - *distance) <= trace.h_rounding;
            ++counts[{*distance, is_exact ? *distance : std::max(*line.h, 0.0)}];
        }
    }
    return dots_of(counts);
}

}  // namespace

HeuristicPlot plot_heuristics(const Level& level, Metric metric,
                              std::optional<std::string_view> trace, const std::stop_token& stop) {
    std::optional<TrueDistances> distances = TrueDistances::of(
        level, metric, most_plotted_states, [&] { return stop.stop_requested(); });
    HeuristicPlot plot{.is_too_large = !distances};
    if (distances) {
        for (const HeuristicKind kind : all_heuristics) {
            plot.ours.push_back(dots_of_heuristic(kind, *distances));
        }
        if (trace) {
            plot.of_trace = dots_of_trace(read_trace(*trace, level, metric), *distances);
        }
    }
    return plot;
}

PlotSummary summary_of(const HeuristicPlot::Dots& dots, double weight) {
    constexpr double rounding = 1e-9;
    PlotSummary summary;
    double distances = 0;
    for (const auto& [distance, h, states] : dots) {
        summary.states += states;
        summary.overestimated += weight * h > distance + rounding ? states : 0;
        summary.share += weight * h * states;
        distances += static_cast<double>(distance) * states;
    }
    summary.share /= std::max(distances, 1.0);
    return summary;
}

}  // namespace sokoscope
