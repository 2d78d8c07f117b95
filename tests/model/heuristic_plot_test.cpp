#include "model/watch/heuristic_plot.h"

#include <gtest/gtest.h>

#include "support/examples.h"
#include "support/random_level.h"

namespace sokoscope::test {
namespace {

HeuristicPlot plot_with_trace(const char* level, const char* trace) {
    return answer(PlotHeuristics{level_of(level), Metric::moves, TraceSource{.text = trace}});
}

TEST(HeuristicPlot, ShowsOursAdmissibleAndConsistentAndEachBetterInformed) {
    std::uint64_t edges = 0;
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        const PlotHeuristics request{with_weights(random_level(seed, 5, 2), seed),
                                     static_cast<Metric>(seed % 3)};
        double share = 0;
        for (const HeuristicProfile& profile : answer(request).ours) {
            const PlotSummary summary = summary_of(profile);
            EXPECT_EQ(summary.overestimated + summary.inconsistent, 0U) << seed;
            EXPECT_GE(summary.share, share) << seed;
            share = summary.share;
            edges += summary.edges;
        }
    }
    EXPECT_GT(edges, 1000U);
}

TEST(HeuristicPlot, ShowsAWeightOrATraceThatOverestimates) {
    const HeuristicPlot plot = plot_with_trace("@ $.", "- h=2\nr h=3\n");
    EXPECT_EQ(summary_of(plot.of_trace).states, 2U);
    EXPECT_EQ(summary_of(plot.of_trace).overestimated, 1U);
    EXPECT_EQ(summary_of(plot.ours.back(), 2).overestimated, 1U);
    EXPECT_EQ(summary_of(plot.ours.back(), 2).inconsistent, 1U);
}

TEST(HeuristicPlot, ShowsTheEdgeOnWhichAnAdmissibleTraceIsNotConsistent) {
    const HeuristicProfile trace = plot_with_trace("@  $.", "- h=3\nr h=0\nrr h=1\n").of_trace;
    EXPECT_EQ(summary_of(trace).overestimated, 0U);
    EXPECT_EQ(summary_of(trace).edges, 4U);
    EXPECT_EQ(summary_of(trace).inconsistent, 1U);
    EXPECT_EQ(trace.steepest.value().h_before, 3);
    EXPECT_EQ(trace.steepest.value().h_after, 0);
}

}  // namespace
}  // namespace sokoscope::test
