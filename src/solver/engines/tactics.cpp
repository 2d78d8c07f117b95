#include "solver/engines/tactics.h"

namespace sokoscope::solver {
namespace {

using FeatureList = std::initializer_list<Feature>;

unsigned bits_of(FeatureList features) {
    unsigned bits = 0;
    for (const Feature feature : features) {
        bits |= 1U << feature;
    }
    return bits;
}

// Compares positions by the first feature of the ranking. Each later feature only breaks ties.
Evaluation ranked(FeatureList ranking, FeatureList feature_cell, FeatureList advised = {}) {
    constexpr int range_of_distances = 1024;
    constexpr int range_of_counts = 128;
    Evaluation evaluation{.feature_cell_features = bits_of(feature_cell),
                          .advised_features = bits_of(advised)};
    for (const Feature feature : ranking) {
        for (std::int64_t& earlier : evaluation.weights) {
            earlier *=
                feature == closeness || feature == distance ? range_of_distances : range_of_counts;
        }
        evaluation.weights[feature] = Evaluation::least_weight;
    }
    return evaluation;
}

// Compares positions by a weighted sum of the features.
Evaluation blended(std::initializer_list<std::pair<Feature, int>> rates, FeatureList feature_cell,
                   FeatureList advised) {
    Evaluation evaluation{.feature_cell_features = bits_of(feature_cell),
                          .advised_features = bits_of(advised)};
    for (const auto& [feature, rate] : rates) {
        evaluation.weights[feature] = rate * Evaluation::least_weight;
    }
    return evaluation;
}

// For a scout: prefers an open board, with the boxes far from where they began.
Evaluation loosening() {
    return ranked({regions, barriers, closeness}, {regions, barriers});
}

std::vector<Tactic> packing_tactics(SearchDirection direction) {
    const FeatureList feature_cell{unpacked, regions, out_of_plan};
    const Evaluation keep_clear =
        ranked({unpacked, regions, barriers, out_of_plan, hotspots, closeness}, feature_cell,
               {unpacked, regions, barriers, out_of_plan, hotspots});
    Evaluation draw_in = keep_clear;
    draw_in.weights[closeness] *= -1;
    const Evaluation by_distance =
        ranked({unpacked, regions, barriers, out_of_plan, distance}, feature_cell,
               {unpacked, regions, barriers, out_of_plan, distance});
    return {
        {.name = "keep clear", .direction = direction, .evaluation = keep_clear, .plan_margin = 3},
        {.name = "by distance",
         .direction = direction,
         .evaluation = by_distance,
         .plan_margin = 1},
        {.name = "keep clear to a waypoint",
         .direction = direction,
         .evaluation = keep_clear,
         .plan_margin = 3,
         .scout = loosening()},
        {.name = "draw in", .direction = direction, .evaluation = draw_in, .plan_margin = 3},
    };
}

std::vector<Tactic> approach_tactics(SearchDirection direction) {
    const Evaluation open_first = ranked({regions, unpacked, distance}, {regions, unpacked});
    const Evaluation balanced = blended({{regions, 6}, {unpacked, 3}, {distance, 1}},
                                        {regions, unpacked}, {regions, unpacked});
    const Evaluation scattering = ranked({regions, barriers, crowding, closeness},
                                         {regions, barriers, crowding}, {regions, barriers});
    return {
        {.name = "open first",
         .direction = direction,
         .evaluation = open_first,
         .scout = loosening()},
        {.name = "balanced", .direction = direction, .evaluation = balanced, .scout = scattering},
        {.name = "open from both ends",
         .direction = direction,
         .evaluation = open_first,
         .scout = open_first},
    };
}

std::vector<Strategy> all_strategies_for(const Maze& maze) {
    std::vector<Strategy> strategies{
        {"feature-space search", approach_tactics(SearchDirection::forward)}};
    if (!maze.is_balanced()) {
        for (Tactic& tactic : strategies[0].tactics) {
            tactic.scout.reset();
        }
        return strategies;
    }
    strategies.push_back(
        {"backward feature-space search", approach_tactics(SearchDirection::backward)});
    // A plan is made in one go, which on a huge level would keep the other engines waiting.
    constexpr int largest_to_plan = 250'000;
    if (maze.box_count() * maze.floor().count() <= largest_to_plan) {
        strategies.push_back({"packing search", packing_tactics(SearchDirection::forward)});
        strategies.push_back(
            {"backward packing search", packing_tactics(SearchDirection::backward)});
    }
    return strategies;
}

}  // namespace

std::vector<Strategy> strategies_for(const Maze& maze, const Meter& meter) {
    std::vector<Strategy> strategies = all_strategies_for(maze);
    for (Strategy& strategy : strategies) {
        std::erase_if(strategy.tactics,
                      [&](const Tactic& tactic) { return meter.leaves_out(tactic.name); });
    }
    std::erase_if(strategies, [](const Strategy& strategy) { return strategy.tactics.empty(); });
    return strategies;
}

}  // namespace sokoscope::solver
