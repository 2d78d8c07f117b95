#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string_view>
#include <vector>

#include "core/level.h"
#include "search/options.h"

namespace sokoscope {

inline constexpr std::size_t most_plotted_states = 500'000;

// h against the true distance, over the states that can still be won.
struct HeuristicPlot {
    struct Dot {
        int distance = 0;
        double h = 0;
        std::uint32_t states = 0;
    };
    using Dots = std::vector<Dot>;  // By distance, then by h.

    bool is_too_large = false;
    std::vector<Dots> ours;  // By HeuristicKind.
    Dots of_trace;           // Its lines that have an h.
};

HeuristicPlot plot_heuristics(const Level& level, Metric metric,
                              std::optional<std::string_view> trace = {},
                              const std::stop_token& stop = {});

struct PlotSummary {
    std::uint64_t states = 0;
    std::uint64_t overestimated = 0;
    double share = 0;  // The sum of h over the sum of the distances.
};

// With h multiplied by the weight.
PlotSummary summary_of(const HeuristicPlot::Dots& dots, double weight = 1);

}  // namespace sokoscope
