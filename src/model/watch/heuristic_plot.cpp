#include "model/watch/heuristic_plot.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <stdexcept>
#include <string>
#include <utility>

#include "classroom/trace/trace.h"

namespace sokoscope {
namespace {

// The h of each state of a graph, where it is known and finite.
using ValuesOfH = std::vector<std::optional<double>>;

ValuesOfH values_of(HeuristicKind kind, const StateSpace& states) {
    const std::unique_ptr<Heuristic> heuristic = make_heuristic(kind, states.level());
    ValuesOfH values;
    for (StateId state = 0; state < states.size(); ++state) {
        const int h = heuristic->value_of(states.position(state));
        values.push_back(h == infinite_h ? std::nullopt : std::optional<double>(h));
    }
    return values;
}

// A state that is printed several times counts once, with its highest h.
ValuesOfH values_in(const Trace& trace, const StateSpace& states) {
    ValuesOfH values(states.size());
    for (const TraceLine& line : trace.lines) {
        if (line.has_h() && std::isfinite(line.h) && line.state != no_such_state) {
            if (const auto state = states.find(trace.states.position(line.state))) {
                values[*state] = std::max<double>(values[*state].value_or(0), line.h);
            }
        }
    }
    return values;
}

// A printed h may be off by `rounding`. If it is too high by no more than that, it is not a fault.
HeuristicProfile profile_of(const ValuesOfH& h, const StateGraph& graph, double rounding = 0) {
    const auto snapped = [](double value, int bound, double error) {
        return std::abs(value - bound) <= error ? bound : value;
    };
    const StateSpace& states = graph.states;
    HeuristicProfile profile;
    std::map<std::pair<int, double>, std::uint32_t> dots;
    std::map<std::pair<int, double>, std::uint32_t> falls;
    double steepest = 0;
    for (StateId state = 0; state < h.size(); ++state) {
        if (const std::optional<int> distance = graph.distance(state); h[state] && distance) {
            ++dots[{*distance, snapped(*h[state], *distance, rounding)}];
        }
        if (!h[state] || states.is_solved(state)) {
            continue;
        }
        for (const StateSpace::Edge& edge : states.known_edges_from(state)) {
            if (!h[edge.to]) {
                continue;
            }
            const double fall = snapped(*h[state] - *h[edge.to], edge.cost, 2 * rounding);
            ++falls[{edge.cost, fall}];
            if (fall / edge.cost > steepest) {
                steepest = fall / edge.cost;
                profile.steepest = {states.position(state), states.position(edge.to), *h[state],
                                    *h[edge.to], edge.cost};
            }
        }
    }
    for (const auto& [place, count] : dots) {
        profile.dots.push_back({place.first, place.second, count});
    }
    for (const auto& [place, count] : falls) {
        profile.falls.push_back({place.first, place.second, count});
    }
    return profile;
}

}  // namespace

HeuristicPlot PlotHeuristics::read(const StateGraph& graph, const std::stop_token& stop) const {
    HeuristicPlot plot{.is_too_large = !graph.is_whole};
    if (plot.is_too_large) {
        return plot;
    }
    for (const HeuristicKind kind : all_heuristics) {
        if (stop.stop_requested()) {
            return plot;
        }
        plot.ours.push_back(profile_of(values_of(kind, graph.states), graph));
    }
    try {
        if (trace) {
            const std::string text = trace->read();
            const Trace printed = read_trace(text, level, metric);
            plot.of_trace = profile_of(values_in(printed, graph.states), graph, printed.h_rounding);
        }
    } catch (const std::runtime_error&) {
        plot.of_trace = {};  // The text is no trace, and its review says why.
    }
    return plot;
}

PlotSummary summary_of(const HeuristicProfile& profile, double weight) {
    PlotSummary summary;
    double distances = 0;
    for (const auto& [distance, h, states] : profile.dots) {
        summary.states += states;
        summary.overestimated += exceeds(weight * h, distance) ? states : 0;
        summary.share += weight * h * states;
        distances += static_cast<double>(distance) * states;
    }
    summary.share /= std::max(distances, 1.0);
    for (const auto& [cost, fall, edges] : profile.falls) {
        summary.edges += edges;
        summary.inconsistent += exceeds(weight * fall, cost) ? edges : 0;
    }
    return summary;
}

}  // namespace sokoscope
